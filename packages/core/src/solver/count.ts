import type { Rules } from '../mastermind/rules';
import { fail, ok, type Result } from '../result';

export type TooManyCodes = {
  readonly code: 'too-many-codes';
  readonly codes: number;
  readonly limit: number;
};

const MOST_CODES = 300_000;

/** The ways to fill `length` places with no symbol used twice. */
function arrangements(symbols: number, length: number): number {
  if (!Number.isFinite(length)) return Infinity;
  let ways = 1;
  for (let place = 0; place < length && ways > 0 && ways < Infinity; place++)
    ways *= symbols - place;
  return ways;
}

/** How many passwords the rules allow, or the refusal if that is more than the solver takes. */
export function countCodes({ length, min, max, repeats }: Rules): Result<number, TooManyCodes> {
  const symbols = max - min + 1;
  const codes = repeats === 'anywhere' ? symbols ** length : arrangements(symbols, length);
  // Codes are packed four bits a place, in tables made for the ten digits.
  return codes <= MOST_CODES && symbols <= 10
    ? ok(codes)
    : fail({ code: 'too-many-codes', codes, limit: MOST_CODES });
}
