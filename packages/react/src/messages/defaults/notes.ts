import { compileSection } from '../compile';

export const grid = compileSection('grid');
export const notes = compileSection('notes');
