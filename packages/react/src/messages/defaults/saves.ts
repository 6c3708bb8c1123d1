import { compileSection } from '../compile';

export const saves = compileSection('saves');
