import { compileTexts } from '../compile';

export const codesLeft = compileTexts('coach', ['codesLeft', 'aboutCodesLeft', 'thinking']);
