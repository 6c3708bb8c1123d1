import { compileSection } from '../compile';

export const terms = compileSection('terms');
export const mastermind = compileSection('mastermind');
export const row = compileSection('row');
export const table = compileSection('table');
