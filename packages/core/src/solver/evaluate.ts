import type { Rules } from '../mastermind/rules';
import { ok, type Result } from '../result';
import { analyse, knowledgeOf, type Clue, type SolverError } from './position';
import type { Knowledge } from './scan';
import { pack, partition } from './space';
import { createChooser, type Strategy } from './suggest';
import { narrow } from './symmetry';

export type Evaluation = {
  /** Guesses over every secret, the winning ones included. */
  readonly total: number;
  /** The longest game. */
  readonly worst: number;
  /** How many secrets take one guess, two guesses, and so on. */
  readonly distribution: readonly number[];
};

/** Plays every secret to the end as `suggest` would, past `maxTurns` if need be. */
export function evaluateStrategy(
  rules: Rules,
  strategy: Strategy,
): Result<Evaluation, SolverError> {
  const analysis = analyse({ rules, history: [] });
  if (!analysis.ok) return analysis;
  const { space } = analysis.value;
  const choose = createChooser(analysis.value, strategy);
  const distribution: number[] = [];

  function playOut(known: Knowledge, clues: readonly Clue[]): void {
    const turn = clues.length;
    distribution[turn] ??= 0;
    if (known.codes.length === 1) return void distribution[turn]++;
    const guess = choose(known, clues);
    const symmetries = narrow(known.symmetries, guess);
    partition(space, pack(space, guess), known.codes).forEach((codes, answer) => {
      if (answer === space.win) distribution[turn]!++;
      else playOut({ codes, symmetries }, [...clues, { guess, answer }]);
    });
  }
  playOut(knowledgeOf(analysis.value), []);

  const total = distribution.reduce((sum, games, index) => sum + games * (index + 1), 0);
  return ok({ total, worst: distribution.length, distribution });
}
