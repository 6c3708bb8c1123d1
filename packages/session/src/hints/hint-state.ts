// What the hint machine keeps, and how it is read. Its actions are in hints.ts.
import type { Advice, Coaching } from '@games/core/internal';
import type { Code, View } from '@games/core/mastermind';
import type { Fact, HintMove, Position, SolverError, Suggestion } from '@games/core/solver';
import { isOver, nextTurn } from '../engine/sources/source';

/** The solver's answer, or the wait for it. Unlike `Coaching`, it is never stored. */
export type Advising = {
  readonly position: string;
  readonly isAsking?: boolean;
  /** The player is looking at it, though there may be no hint to store. */
  readonly isOpen?: boolean;
  readonly advice?: Advice;
  /** The index of the move on show. */
  readonly index?: number;
  readonly error?: HintState['error'];
};

export type Kept = { readonly coaching?: Coaching; readonly advising?: Advising };

/** This turn's hint, or once a lock is over, its whole solution. */
export type HintState = {
  /** The player has asked to see it, and has not put it away. */
  readonly isOpen: boolean;
  /** The solver is working. What was on show stays until it answers. */
  readonly thinking: boolean;
  /** The reason, a move at a time. Empty if there is nothing new to show. */
  readonly moves: readonly HintMove[];
  /** The index of the move on show. */
  readonly index: number;
  /** The player's notes that the reason shows to be wrong. */
  readonly wrongNotes: readonly Fact[];
  /** A guess, if one was asked for or there was no reason to give. A lock never has one. */
  readonly suggestion?: Suggestion;
  /** Why there is no hint. It costs nothing, and opening it again makes another attempt. */
  readonly error?: SolverError | { readonly code: 'unavailable' };
};

/** A view has its secret only once the game is over, so an ending is a position of its own. */
export function positionKey({ rules, history, secret }: Position & { secret?: Code }): string {
  return JSON.stringify({ rules, history, secret });
}

export function storedHintOf({ coaching }: Kept, view: View): Coaching['hint'] {
  return !isOver(view) && coaching?.hint?.turn === nextTurn(view) ? coaching.hint : undefined;
}

export function advisingOf({ advising }: Kept, view: View): Advising | undefined {
  return advising && advising.position === positionKey(view) ? advising : undefined;
}

export function hintStateOf(kept: Kept, view: View): HintState {
  const stored = storedHintOf(kept, view);
  const { advice, isAsking, isOpen, index = 0, error } = advisingOf(kept, view) ?? {};
  const isShown = !!isOpen || (!!stored && !stored.closed);
  return {
    isOpen: isShown,
    thinking: !!isAsking || (isShown && !advice && !error),
    moves: advice?.moves ?? [],
    wrongNotes: advice?.wrongNotes ?? [],
    suggestion: advice?.suggestion,
    index,
    error,
  };
}

/** An answer that is still on its way is dropped, and costs nothing. */
export function withHintClosed<Holder extends Kept>(kept: Holder, also?: { noted: true }): Holder {
  const { coaching, advising } = kept;
  const hint = coaching?.hint && { ...coaching.hint, closed: true, ...also };
  return {
    ...kept,
    coaching: hint ? { ...coaching, hint } : coaching,
    advising: advising?.advice && { ...advising, isOpen: false, isAsking: false, error: undefined },
  };
}
