import type { Code } from '../mastermind/code';
import { fail, ok, type Result } from '../result';
import { searchForGuess } from './best';
import { lookUp } from './book';
import { ONE_STEP, oneStepCosts, type OneStepStrategy } from './costs';
import {
  analyse,
  knowledgeOf,
  toPlayerCode,
  type Analysis,
  type Clue,
  type Position,
  type SolverError,
} from './position';
import { createScanner, findSeparator, scan, type Knowledge } from './scan';
import { cheapest } from './shortlist';
import { codeAt, pack, partition } from './space';

export type Strategy = 'best' | OneStepStrategy;

/** A guess, and why it is good. */
export type Suggestion = {
  readonly guess: Code;
  /** Codes that fit the clues before it is played. */
  readonly remaining: number;
  /** It is one of them. */
  readonly couldWin: boolean;
  /** How many different answers it can get. */
  readonly answers: number;
  /** Codes left after the worst answer, and on average. A win leaves none. */
  readonly worst: number;
  readonly expected: number;
};

/** Picks the guess, with symbols counted from 0, for any position that follows from one analysis. */
export type Chooser = (known: Knowledge, clues: readonly Clue[]) => Code;

export function createChooser({ rules, space, codes }: Analysis, strategy: Strategy): Chooser {
  const scanner = createScanner(space, rules.hardMode, codes.length);
  if (strategy === 'best') {
    return (known, clues) => {
      const opening = rules.hardMode ? undefined : lookUp(space, clues, rules.maxTurns);
      // Past the last turn there is no limit left to plan for.
      const turnsLeft = clues.length < rules.maxTurns ? rules.maxTurns - clues.length : 99;
      return opening ?? codeAt(space, searchForGuess(scanner, known, turnsLeft));
    };
  }
  if (!Object.hasOwn(ONE_STEP, strategy)) {
    throw new RangeError(`strategy must be one of best, ${Object.keys(ONE_STEP).join(', ')}.`);
  }
  const costs = oneStepCosts(strategy, codes.length);
  return (known) =>
    codeAt(
      space,
      findSeparator(space, known.codes, 0) ?? scan(scanner, known, costs, cheapest(1))[0]!.guess,
    );
}

export function assess(analysis: Analysis, guess: Code): Suggestion {
  const { space, codes } = analysis;
  const parts = partition(space, pack(space, guess), codes);
  const sizes = parts.slice(0, space.win).flatMap((part) => part.length);
  return {
    guess: toPlayerCode(analysis, guess),
    remaining: codes.length,
    couldWin: space.win in parts,
    answers: parts.filter(Boolean).length,
    worst: Math.max(0, ...sizes),
    expected: sizes.reduce((sum, size) => sum + size * size, 0) / codes.length,
  };
}

/**
 * The next guess. The same position always gets the same answer.
 * @example suggest(toView(game), { strategy: 'minimax' })
 */
export function suggest(
  position: Position,
  { strategy = 'best' }: { strategy?: Strategy } = {},
): Result<Suggestion, SolverError> {
  const analysis = analyse(position);
  if (!analysis.ok) return analysis;
  const { space, clues } = analysis.value;
  if (clues.some(({ answer }) => answer === space.win)) return fail({ code: 'game-over' });
  const choose = createChooser(analysis.value, strategy);
  return ok(assess(analysis.value, choose(knowledgeOf(analysis.value), clues)));
}
