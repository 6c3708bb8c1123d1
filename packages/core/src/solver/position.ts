import type { Code } from '../mastermind/code';
import { ok, type Result } from '../result';
import { checkPosition, isListed, MOST_LISTED, type Position, type SolverError } from './check';
import { NO_LIMITS } from './large/list';
import { inOrder } from './large/pool';
import { survey } from './large/survey';
import { analyse, toPlayerCode } from './analysis';
import { codeAt } from './space';

export type { Position, SolverError };

/** Every password that fits the clues, in ascending order. If none does, the error names the turns at fault. */
export function candidates(position: Position): Result<readonly Code[], SolverError> {
  const checked = checkPosition(position, MOST_LISTED);
  if (!checked.ok) return checked;
  if (!isListed(checked.value.rules)) {
    const pool = survey(checked.value, NO_LIMITS);
    return pool.ok ? ok(inOrder(pool.value.codes)) : pool;
  }
  const analysis = analyse(checked.value);
  if (!analysis.ok) return analysis;
  const { space, codes } = analysis.value;
  return ok(codes.map((code) => toPlayerCode(analysis.value, codeAt(space, code))));
}
