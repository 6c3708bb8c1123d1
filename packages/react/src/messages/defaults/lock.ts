import { compileSection } from '../compile';

export const puzzle = compileSection('puzzle');
export const lock = compileSection('lock');
