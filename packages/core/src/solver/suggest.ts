import type { Code } from '../mastermind/code';
import { fail, ok, type Result } from '../result';
import type { Position, SolverError } from './check';
import { assertStrategy, type Strategy } from './costs';
import { stageOf } from './engine';
import { winningAnswer, type Stage } from './stage';

export type { Strategy };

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
  /** Some of the counts come from a sample. `couldWin` is exact even so. */
  readonly estimated?: boolean;
};

export function assess(stage: Stage, guess: Code): Suggestion {
  const win = winningAnswer(stage.rules);
  const sizes = stage.sizesAfter(guess);
  const left = sizes.slice(0, win).filter(Boolean);
  return {
    guess: [...guess],
    remaining: stage.count,
    couldWin: win in sizes,
    answers: sizes.filter(Boolean).length,
    worst: Math.round(Math.max(0, ...left)),
    expected: left.reduce((sum, size) => sum + size * size, 0) / stage.count,
    ...(stage.sampled && { estimated: true }),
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
  const stage = stageOf(position);
  if (!stage.ok) return stage;
  const { length } = stage.value.rules;
  if (position.history.some(({ exact }) => exact === length)) return fail({ code: 'game-over' });
  assertStrategy(strategy);
  return ok(assess(stage.value, stage.value.choose(strategy)));
}
