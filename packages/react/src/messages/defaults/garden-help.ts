import { compileSection } from '../compile';

export const gardenHelp = compileSection('gardenHelp');
