import { score, type Code } from '../mastermind/code';
import type { Turn } from '../mastermind/game';
import type { Rules } from '../mastermind/rules';
import { ok, type Result } from '../result';
import { checkPosition, isListed, MOST_LISTED, type SolverError } from './check';
import { assertStrategy, type Strategy } from './costs';
import { chooseGuess } from './large/choose';
import { NO_LIMITS } from './large/list';
import { poolOf, splitBy } from './large/pool';
import { createChooser } from './listed-stage';
import { analyse, knowledgeOf, type Analysis, type Clue } from './analysis';
import type { Knowledge } from './scan';
import { pack, partition } from './space';
import { narrow } from './symmetry';

export type Evaluation = {
  /** Guesses over every secret, the winning ones included. */
  readonly total: number;
  /** The longest game. */
  readonly worst: number;
  /** How many secrets take one guess, two guesses, and so on. */
  readonly distribution: readonly number[];
};

function listedDistribution(analysis: Analysis, strategy: Strategy): number[] {
  const { space } = analysis;
  const choose = createChooser(analysis, strategy);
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
  playOut(knowledgeOf(analysis), []);
  return distribution;
}

/** For a small board with more symbols than the listing engine takes. */
function wideDistribution(rules: Rules, strategy: Strategy): number[] {
  const distribution: number[] = [];

  function playOut(codes: readonly Code[], history: readonly Turn[]): void {
    const turn = history.length;
    distribution[turn] ??= 0;
    if (codes.length === 1) return void distribution[turn]++;
    const guess = chooseGuess(poolOf({ rules, history }), strategy);
    splitBy(rules, guess, codes).forEach((part) => {
      const feedback = score(part[0]!, guess);
      if (feedback.exact === rules.length) distribution[turn]!++;
      else playOut(part, [...history, { guess, ...feedback }]);
    });
  }
  playOut(poolOf({ rules, history: [] }, NO_LIMITS).codes, []);
  return distribution;
}

/** Plays every secret to the end as `suggest` would, past `maxTurns` if need be. */
export function evaluateStrategy(
  rules: Rules,
  strategy: Strategy,
): Result<Evaluation, SolverError> {
  const checked = checkPosition({ rules, history: [] }, MOST_LISTED);
  if (!checked.ok) return checked;
  assertStrategy(strategy);
  const analysis = isListed(checked.value.rules) ? analyse(checked.value) : undefined;
  if (analysis && !analysis.ok) return analysis;
  const distribution = analysis
    ? listedDistribution(analysis.value, strategy)
    : wideDistribution(checked.value.rules, strategy);
  const total = distribution.reduce((sum, games, index) => sum + games * (index + 1), 0);
  return ok({ total, worst: distribution.length, distribution });
}
