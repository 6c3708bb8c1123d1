import type { Rules } from '../mastermind/rules';
import { fail, ok, type Result } from '../result';

export type TooManyCodes = {
  readonly code: 'too-many-codes';
  readonly codes: number;
  readonly limit: number;
};

const MOST_CODES = 300_000;

/** How many passwords the rules allow, or the refusal if that is more than the solver takes. */
export function countCodes({ length, min, max, repeats }: Rules): Result<number, TooManyCodes> {
  let codes = 1;
  for (let place = 0; place < length; place++)
    codes *= max - min + 1 - (repeats === 'anywhere' ? 0 : place);
  return codes > MOST_CODES
    ? fail({ code: 'too-many-codes', codes, limit: MOST_CODES })
    : ok(codes);
}
