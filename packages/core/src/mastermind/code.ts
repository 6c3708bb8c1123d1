import { fail, ok, type Result } from '../result';
import type { Rules } from './rules';

export type Code = readonly number[];

export type Feedback = {
  /** Right symbols in the right place. */
  readonly exact: number;
  /** Right symbols in the wrong place. */
  readonly misplaced: number;
};

export type CodeError =
  | { readonly code: 'too-few' | 'too-many'; readonly expected: number; readonly actual: number }
  | {
      readonly code: 'out-of-range';
      readonly symbol: number;
      readonly min: number;
      readonly max: number;
    }
  | { readonly code: 'repeated'; readonly symbol: number };

/**
 * Compares a guess with the secret. Each symbol of the secret matches at most once.
 * @example score([1, 2, 3, 4], [1, 1, 2, 2]) // { exact: 1, misplaced: 1 }
 */
export function score(secret: Code, guess: Code): Feedback {
  const unmatched = [...secret];
  let exact = 0;
  guess.forEach((symbol, place) => {
    if (secret[place] === symbol) exact++;
    const match = unmatched.indexOf(symbol);
    if (match >= 0) unmatched.splice(match, 1);
  });
  return { exact, misplaced: secret.length - unmatched.length - exact };
}

/** Returns a copy, so that a caller who changes the array cannot change a game. */
export function checkCode(
  input: Code,
  rules: Rules,
  role: 'guess' | 'secret',
): Result<Code, CodeError> {
  const { length: expected, min, max, repeats } = rules;
  const actual = Array.isArray(input) ? input.length : 0;
  if (actual !== expected) {
    return fail({ code: actual < expected ? 'too-few' : 'too-many', expected, actual });
  }
  const mayRepeat = repeats === 'anywhere' || (repeats === 'in-guesses' && role === 'guess');
  for (const [place, symbol] of input.entries()) {
    if (!Number.isInteger(symbol) || symbol < min || symbol > max) {
      // From an untyped caller `symbol` may be anything, and an error's details must be safe to print.
      return fail({
        code: 'out-of-range',
        symbol: typeof symbol === 'number' ? symbol : NaN,
        min,
        max,
      });
    }
    if (!mayRepeat && input.indexOf(symbol) < place) return fail({ code: 'repeated', symbol });
  }
  return ok([...input]);
}
