import type { Code } from '../mastermind/code';
import { fail, ok, type Result } from '../result';
import type { Position, SolverError } from './check';
import { assertStrategy, type Strategy } from './costs';
import { stageOf } from './engine';
import { winningAnswer, type Stage } from './stage';
import { againstTrickster } from './trickster';

export type { Strategy };

/** A guess, and why it is good. */
export type Suggestion = {
  readonly guess: Code;
  /** Codes that fit the clues before it is played. */
  readonly remaining: number;
  /** It is one of them, and against the trickster the only one. */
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
  const worst = Math.round(Math.max(0, ...left));
  return {
    guess: [...guess],
    remaining: stage.count,
    couldWin: win in sizes && !(stage.dodges && worst),
    answers: sizes.filter(Boolean).length,
    worst,
    expected: stage.dodges ? worst : left.reduce((sum, size) => sum + size * size, 0) / stage.count,
    ...(stage.sampled && { estimated: true }),
  };
}

/**
 * The next guess. The same position always gets the same answer. Against the `trickster` the strategy is `minimax`.
 * @example suggest(toView(game), { strategy: 'minimax' })
 */
export function suggest(
  position: Position,
  { strategy = 'best', trickster }: { strategy?: Strategy; trickster?: boolean } = {},
): Result<Suggestion, SolverError> {
  const stage = stageOf(position);
  if (!stage.ok) return stage;
  const { length } = stage.value.rules;
  if (position.history.some(({ exact }) => exact === length)) return fail({ code: 'game-over' });
  assertStrategy(strategy);
  const facing = trickster ? againstTrickster(stage.value) : stage.value;
  return ok(assess(facing, facing.choose(strategy)));
}
