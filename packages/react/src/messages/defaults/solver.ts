import { compileSection } from '../compile';

export const coach = compileSection('coach');
export const solver = compileSection('solver');
