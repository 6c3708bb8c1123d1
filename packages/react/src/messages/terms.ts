import type { Terms } from './table';

export const englishTerms: Terms = {
  digits: { symbol: 'digit', symbols: 'digits' },
  letters: { symbol: 'letter', symbols: 'letters' },
  symbols: { symbol: 'symbol', symbols: 'symbols' },
  colors: { symbol: 'colour', symbols: 'colours' },
};
