import { compileSection } from '../compile';

export const safari = compileSection('safari');
export const safariResult = compileSection('safariResult');
export const safariCoach = compileSection('safariCoach');
