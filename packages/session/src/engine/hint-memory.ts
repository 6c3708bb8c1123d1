// What a board holds of a hint, and what can be done to one. A game joins its board to the hints.
import type { Advice, Coaching, Note } from '@games/core/internal';
import type { SolverError } from '@games/core/solver';

/** The solver's answer, or the wait for it. Unlike `Coaching`, it is never stored. */
export type Advising = {
  readonly position: string;
  readonly isAsking?: boolean;
  /** The player is looking at it, though there may be no hint to store. */
  readonly isOpen?: boolean;
  readonly advice?: Advice;
  /** The index of the move on show. */
  readonly index?: number;
  readonly error?: SolverError | { readonly code: 'unavailable' };
};

export type HintMemory = { readonly coaching?: Coaching; readonly advising?: Advising };

/** What the player knows. A hint allows for it, and can add to it. */
export type Notes = {
  readonly notes: Readonly<Record<number, Note>>;
  /** Notes on a symbol in one place, by `placeKey`. */
  readonly placeNotes: Readonly<Record<string, Note>>;
};

/** A reason is a hint's first step, and a guess that follows it the second. */
type Spent = { isNewHint: boolean; step: number };

/** How the hints read and change what is held. */
export type HintHolder<View> = {
  read: () => HintMemory & Notes & { view: View };
  change: (change: (memory: HintMemory) => HintMemory & Partial<Notes>, spent?: Spent) => void;
  /** Puts away whatever is in the hint's place. */
  makeRoom?: () => void;
};

export type HintActions = Record<
  'open' | 'close' | 'next' | 'back' | 'another' | 'suggest',
  () => void
> & {
  /** Writes what the hint has proved in the notes, which is the end of that hint. */
  note: () => void;
  /** For a UI with one button: a reason, and then a guess. */
  advance: (onShown: (step: number) => void) => void;
  /** Fetches a hint that was paid for: the stored one if it is open, or as many steps as a host has counted. */
  resume: (steps?: number) => void;
};

/** An answer that is still on its way is dropped, and costs nothing. */
export function withHintClosed<Held extends HintMemory>(held: Held, also?: { noted: true }): Held {
  const { coaching, advising } = held;
  const hint = coaching?.hint && { ...coaching.hint, closed: true, ...also };
  return {
    ...held,
    coaching: hint ? { ...coaching, hint } : coaching,
    advising: advising?.advice && { ...advising, isOpen: false, isAsking: false, error: undefined },
  };
}
