import { compileSection } from '../compile';

export const review = compileSection('review');
export const reasons = compileSection('reasons');
export const steps = compileSection('steps');
