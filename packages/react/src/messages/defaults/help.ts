import { compileSection } from '../compile';

export const help = compileSection('help');
