import { compileSection } from '../compile';

export const bugBuster = compileSection('bugBuster');
export const garden = compileSection('garden');
