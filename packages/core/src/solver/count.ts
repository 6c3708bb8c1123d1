import type { Rules } from '../mastermind/rules';
import { fail, ok, type Result } from '../result';

export type TooManyCodes = {
  readonly code: 'too-many-codes';
  readonly codes: number;
  readonly limit: number;
};

export const MOST_CODES = 100_000_000;

/** The ways to fill `length` places with no symbol used twice. */
function arrangements(symbols: number, length: number): number {
  if (!Number.isFinite(length)) return Infinity;
  let ways = 1;
  for (let place = 0; place < length && ways > 0 && ways < Infinity; place++)
    ways *= symbols - place;
  return ways;
}

export function sizeOf({ length, min, max, repeats }: Rules): number {
  const symbols = max - min + 1;
  return repeats === 'anywhere' ? symbols ** length : arrangements(symbols, length);
}

export function countWithin(rules: Rules, limit: number): Result<number, TooManyCodes> {
  const codes = sizeOf(rules);
  return codes <= limit ? ok(codes) : fail({ code: 'too-many-codes', codes, limit });
}

/** How many passwords the rules allow, or the refusal if that is more than the solver takes. */
export function countCodes(rules: Rules): Result<number, TooManyCodes> {
  return countWithin(rules, MOST_CODES);
}
