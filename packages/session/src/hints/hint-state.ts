// How a hint is read from what a board holds.
import type { Coaching } from '@games/core/internal';
import type { Code, View } from '@games/core/mastermind';
import type { Fact, HintMove, Position, Suggestion } from '@games/core/solver';
import type { Advising, HintMemory } from '../engine/hint-memory';
import { isOver, nextTurn } from '../engine/sources/source';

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
  readonly error?: Advising['error'];
};

/** A view has its secret only once the game is over, so an ending is a position of its own. */
export function positionKey({ rules, history, secret }: Position & { secret?: Code }): string {
  return JSON.stringify({ rules, history, secret });
}

export const isPuzzle = (view: View): boolean => 'attempts' in view;

export function storedHintOf({ coaching }: HintMemory, view: View): Coaching['hint'] {
  return !isOver(view) && coaching?.hint?.turn === nextTurn(view) ? coaching.hint : undefined;
}

export function advisingOf({ advising }: HintMemory, view: View): Advising | undefined {
  return advising && advising.position === positionKey(view) ? advising : undefined;
}

export function hintStateOf(memory: HintMemory, view: View): HintState {
  const stored = storedHintOf(memory, view);
  const { advice, isAsking, isOpen, index = 0, error } = advisingOf(memory, view) ?? {};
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
