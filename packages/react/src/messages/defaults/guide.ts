import { compileSection } from '../compile';

export const guide = compileSection('guide');
