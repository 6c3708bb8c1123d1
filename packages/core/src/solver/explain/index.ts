import { ok, type Result } from '../../result';
import { deduce } from '../facts';
import type { Position, SolverError } from '../position';
import { parseRules } from '../../mastermind/rules';
import type { Step } from './step';
import { stepsFor } from './steps';

export { findHint } from './lessons';
export type { HintMove } from './moves';
export type { Reason, Step } from './step';

/** Everything that the clues settle, as steps, the easiest first. Each names the turns and the earlier facts that it uses. */
export function explain(position: Position): Result<readonly Step[], SolverError> {
  const rules = parseRules(position.rules);
  if (!rules.ok) return rules;
  // It refuses the same positions, with the same errors.
  const checked = deduce(position);
  return checked.ok ? ok(stepsFor(rules.value, position.history)) : checked;
}
