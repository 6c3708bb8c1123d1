import { compileSection } from '../compile';

export const secret = compileSection('secret');
