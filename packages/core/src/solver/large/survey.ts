import { fail, ok, type Result } from '../../result';
import { explainConflict, type Position, type SolverError } from '../check';
import { someCode } from '../explain/settle';
import type { ListLimits } from './list';
import { poolOf, type Pool } from './pool';

/** The pool of a checked position, or the turns at fault if no code fits. */
export function survey(position: Position, limits?: ListLimits): Result<Pool, SolverError> {
  const pool = poolOf(position, limits);
  return pool.count > 0
    ? ok(pool)
    : fail(explainConflict(position.history, (some) => !!someCode(position.rules, some)));
}
