import { compileSection } from '../compile';

export const common = compileSection('common');
export const loading = compileSection('loading');
export const tray = compileSection('tray');
export const trouble = compileSection('trouble');
