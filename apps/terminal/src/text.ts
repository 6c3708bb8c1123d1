import { formatCode, type ParseError, type Rules } from '@games/core/mastermind';

// The specification's example comes first, and is kept wherever it fits the rules.
const EXAMPLE_DIGITS = [9, 3, 2, 4, 7, 1, 5, 6, 8, 0];

export function termFor({ alphabet }: Rules): 'digit' | 'letter' | 'symbol' {
  if (!alphabet) return 'digit';
  return /^[\p{L}\p{M}]+$/u.test(alphabet) ? 'letter' : 'symbol';
}

export function greeting(rules: Rules): string {
  const { length, min, max, alphabet } = rules;
  const pool = EXAMPLE_DIGITS.filter((digit) => digit >= min && digit <= max);
  const example = formatCode([...pool, ...pool, ...pool, ...pool].slice(0, length), rules);
  const range = alphabet ? `from ${alphabet}` : `in the range [${min}-${max}]`;
  return `I've set my password, enter ${length} ${termFor(rules)}s ${range} (e.g. ${example}):`;
}

export function explain(error: ParseError, rules: Rules): string {
  const term = termFor(rules);
  switch (error.code) {
    case 'empty':
      return `Nothing was entered. Type ${rules.length} ${term}s.`;
    case 'too-long':
      return `That is over ${error.limit} characters long. Type ${rules.length} ${term}s.`;
    case 'not-a-digit':
      return `${JSON.stringify(error.character)} is not ${rules.alphabet ? `one of ${rules.alphabet}` : 'a digit'}.`;
    case 'too-few':
      return `Too few ${term}s: ${error.actual}, and the password has ${error.expected}.`;
    case 'too-many':
      return `Too many ${term}s: ${error.actual}, and the password has ${error.expected}.`;
    case 'out-of-range':
      return `${error.symbol} is not in the range [${error.min}-${error.max}].`;
    case 'repeated':
      return `${formatCode([error.symbol], rules)} is repeated. Use each ${term} once.`;
  }
}
