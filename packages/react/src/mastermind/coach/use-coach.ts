import type { View } from '@games/core/mastermind';
import {
  countCodes,
  type Fact,
  type Review,
  type SolverError,
  type Suggestion,
} from '@games/core/solver';
import { useEffect } from 'react';
import type { Hints } from '../../shared/game';
import { positionKey, useAnswer, type Unavailable } from './use-answer';
import { useCountedSteps, useHintSteps, useUntoldFacts } from './use-hint-steps';

export type CoachOptions = {
  /** Fires as each step of a hint is shown. */
  onHint?: () => void;
  /** The game's `hints`. Its result then counts them, and a hint outlasts a reload. */
  hints?: Hints;
};

export type Coach = {
  /** Codes that fit the clues. Undefined while the coach works it out. */
  remaining?: number;
  /** On a large board, `remaining` may be an estimate. */
  estimated?: boolean;
  /** The first step of a hint: something that follows from the clues. */
  fact?: Fact;
  /** The second step: a guess, and why it is good. */
  suggestion?: Suggestion;
  /** What `hint()` would give now. Undefined when there is no more to give. */
  nextHint?: 'fact' | 'guess';
  /** Asks for the next step of a hint. */
  hint: () => void;
  /** Present once the game is over. */
  review?: Review;
  /** An answer is being worked out. */
  thinking: boolean;
  /** Why the coach cannot help, as with rules that have too many codes. The game plays on. */
  error?: SolverError | Unavailable;
};

/**
 * Mastermind's coach, with no markup. The solver loads when it is first needed, and runs in a worker.
 * @example const coach = useCoach(game.view, { hints: game.hints });
 */
export function useCoach(view: View, { onHint, hints }: CoachOptions = {}): Coach {
  const { turn, steps, askForNext } = useHintSteps(positionKey(view), hints);
  const playing = view.status === 'playing';
  const hasClues = view.history.length > 0;

  const deduction = useAnswer('deduce', playing && hasClues && view);
  // Before the first clue, arithmetic will do and the solver need not load.
  const total = countCodes(view.rules);
  const opening = total.ok && !hasClues ? { remaining: total.value, facts: [] } : undefined;
  const known = deduction?.ok ? deduction.value : opening;
  // Where nothing new follows from the clues yet, the first step is already a guess.
  const { untold, tell } = useUntoldFacts(turn, known?.facts, hints?.gameNumber, hasClues);
  const guessStep = untold?.length === 0 ? 1 : 2;
  const wantsGuess = playing && steps >= guessStep;
  const suggested = useAnswer('suggest', wantsGuess && view);
  const review = useAnswer('review', !playing && view);

  const fact = steps > 0 ? untold?.[0] : undefined;
  useEffect(() => tell(fact));
  const suggestion = suggested?.ok ? suggested.value : undefined;
  useCountedSteps(turn, [fact, suggestion].filter(Boolean).length, hints, onHint);

  const error = [total, deduction, suggested, review].find((reply) => reply?.ok === false)?.error;
  const canHint = playing && !error && !wantsGuess;
  return {
    error,
    fact,
    suggestion,
    remaining: known?.remaining,
    estimated: deduction?.ok ? deduction.value.estimated : undefined,
    review: review?.ok ? review.value : undefined,
    thinking: !error && (playing ? !known || (wantsGuess && !suggested) : !review),
    nextHint: canHint ? (steps + 1 < guessStep ? 'fact' : 'guess') : undefined,
    hint() {
      const isStillLoading = steps > 0 && !known;
      if (canHint && !isStillLoading) askForNext();
    },
  };
}
