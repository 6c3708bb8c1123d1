import { factKey } from '@games/core/internal';
import type { View } from '@games/core/mastermind';
import {
  countCodes,
  type Fact,
  type HintMove,
  type Review,
  type SolverError,
  type Suggestion,
} from '@games/core/solver';
import { createLoneHints, hintStateOf, positionKey } from '@games/session/hints';
import { useEffect } from 'react';
import type { HintMachine, Hints } from '../primitives/game';
import { useKeyed, useStore } from '../primitives/use-store';
import { adviser } from './ask';
import { useAnswer, type Unavailable } from './use-answer';
import { reviewTaskOf } from './use-review';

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
  /** The reason for `fact`, a move at a time. */
  moves?: readonly HintMove[];
  /** The second step: a guess, and why it is good. A lock never has one. */
  suggestion?: Suggestion;
  /** What `hint()` would give now. Undefined when there is no more to give. With no new reason to give, both steps come at once. */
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

/** The game's own hint machine, or for a view that comes without one, a machine for each position. */
function useHintMachine(view: View, hints?: Hints): HintMachine {
  const game = `${hints?.gameNumber} ${view.history.length > 0}`;
  const memory = useKeyed(game, () => ({ told: [] }));
  const lone = useKeyed(`${game} ${view.status} ${positionKey(view)}`, () =>
    createLoneHints(view, memory, adviser),
  );
  const state = useStore(lone);
  useEffect(() => lone.actions.close, [lone]);
  return hints?.machine ?? { actions: lone.actions, state };
}

/**
 * Mastermind's coach, with no markup. The solver loads when it is first needed, and runs in a worker.
 * It works on any view, and drops an answer for a position that has passed.
 * @example const coach = useCoach(game.view, { hints: game.hints });
 */
export function useCoach(view: View, { onHint, hints }: CoachOptions = {}): Coach {
  const { actions, state } = useHintMachine(view, hints);
  const { moves, suggestion, ...hint } = hintStateOf(state, view);
  useEffect(() => actions.resume(hints?.step));

  const playing = view.status === 'playing';
  const hasClues = view.history.length > 0;
  const deduction = useAnswer('deduce', playing && hasClues && view);
  const review = useAnswer(reviewTaskOf(hints), !playing && view);
  // Before the first clue, arithmetic will do and the solver need not load.
  const total = countCodes(view.rules);
  const opening = total.ok && !hasClues ? { remaining: total.value, facts: [] } : undefined;
  const known = deduction?.ok ? deduction.value : opening;
  const error =
    [total, deduction, review].find((reply) => reply?.ok === false)?.error ?? hint.error;

  /** Where a guess has come in a reason's place, a UI that shows only `fact` still has one. */
  function bareFact(): Fact | undefined {
    const facts: readonly Fact[] = (suggestion && known?.facts) || [];
    return facts.find((fact) => !state.coaching?.told.includes(factKey(fact))) ?? facts.at(-1);
  }

  function nextHint(): Coach['nextHint'] {
    if (!playing || error || suggestion) return undefined;
    if ('attempts' in view)
      return hint.isOpen && !hint.thinking && !moves.length ? undefined : 'fact';
    return moves.length || known?.facts.length === 0 ? 'guess' : 'fact';
  }

  function count(step: number): void {
    if (!hints?.machine) hints?.recordStep(step);
    onHint?.();
  }

  return {
    error,
    suggestion,
    fact: moves.at(-1)?.tells[0] ?? bareFact(),
    moves: moves.length ? moves : undefined,
    remaining: known?.remaining,
    estimated: deduction?.ok ? deduction.value.estimated : undefined,
    review: review?.ok ? review.value : undefined,
    thinking: !error && (playing ? !known || hint.thinking : !review),
    nextHint: nextHint(),
    hint: () => actions.advance(count),
  };
}
