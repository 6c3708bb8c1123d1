import { ok, type Result } from '../result';
import { checkPosition, isListed, type Position, type SolverError } from './check';
import { largeStage } from './large/stage';
import { survey } from './large/survey';
import { listedStage } from './listed-stage';
import { analyse } from './analysis';
import type { Stage } from './stage';

/** Checks a position, and hands it to the engine for a board of its size. */
export function stageOf(position: Position): Result<Stage, SolverError> {
  const checked = checkPosition(position);
  if (!checked.ok) return checked;
  if (isListed(checked.value.rules)) {
    const analysis = analyse(checked.value);
    return analysis.ok ? ok(listedStage(analysis.value)) : analysis;
  }
  const pool = survey(checked.value);
  return pool.ok ? ok(largeStage(pool.value)) : pool;
}
