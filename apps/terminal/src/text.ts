import type { ParseError, Rules } from '@games/core/mastermind';

// The specification's example comes first, and is kept wherever it fits the rules.
const EXAMPLE_DIGITS = [9, 3, 2, 4, 7, 1, 5, 6, 8, 0];

export function greeting({ length, min, max }: Rules): string {
  const example = EXAMPLE_DIGITS.filter((digit) => digit >= min && digit <= max).slice(0, length);
  return `I've set my password, enter ${length} digits in the range [${min}-${max}] (e.g. ${example.join(' ')}):`;
}

export function explain(error: ParseError, { length }: Rules): string {
  switch (error.code) {
    case 'empty':
      return `Nothing was entered. Type ${length} digits.`;
    case 'too-long':
      return `That is over ${error.limit} characters long. Type ${length} digits.`;
    case 'not-a-digit':
      return `${JSON.stringify(error.character)} is not a digit.`;
    case 'too-few':
      return `Too few digits: ${error.actual}, and the password has ${error.expected}.`;
    case 'too-many':
      return `Too many digits: ${error.actual}, and the password has ${error.expected}.`;
    case 'out-of-range':
      return `${error.symbol} is not in the range [${error.min}-${error.max}].`;
    case 'repeated':
      return `${error.symbol} is repeated. Use each digit once.`;
  }
}
