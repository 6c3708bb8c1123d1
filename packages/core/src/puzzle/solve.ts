import type { Code } from '../mastermind/code';
import type { Turn } from '../mastermind/game';
import { parseRules, type PresetName, type Rules } from '../mastermind/rules';
import { fail, ok, type Result } from '../result';
import { nothingKnown } from '../solver/explain/known';
import { findCodes } from '../solver/explain/search';
import { deduce } from '../solver/facts';
import type { SolverError } from '../solver/position';
import { rulesForClues } from './clue-rules';
import type { Puzzle } from './game';

/** Where no code fits, the solver's error names the turns at fault. `examples` are two of the codes that do fit. */
export type CluesError =
  SolverError | { readonly code: 'several-codes'; readonly examples: readonly Code[] };

/**
 * Makes a puzzle of clues from elsewhere, if exactly one code fits them.
 * @example solvePuzzle({ rules: { length: 3, min: 0 }, history: [{ guess: [6, 8, 2], exact: 1, misplaced: 0 }] })
 */
export function solvePuzzle(position: {
  readonly rules?: PresetName | Partial<Rules>;
  readonly history: readonly Turn[];
}): Result<Puzzle, CluesError> {
  const rules = parseRules(rulesForClues(position.history, position.rules));
  if (!rules.ok) return rules;
  const { history } = position;
  const checked = deduce({ rules: rules.value, history });
  if (!checked.ok) return checked;
  const examples = findCodes(nothingKnown(rules.value), history, 2);
  const [secret, rival] = examples;
  return secret && !rival
    ? ok({ rules: rules.value, history, secret })
    : fail({ code: 'several-codes', examples });
}
