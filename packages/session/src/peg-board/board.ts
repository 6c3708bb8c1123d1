import type { HintMove } from '@games/core/solver';
import type { HintMemory, Notes } from '../engine/hint-memory';

/** The hole that the next symbol goes to, from 0. Unless it `replaces`, it acts as a caret before that hole. */
export type Cursor = { readonly hole: number; readonly replaces?: boolean };

/** What the coach draws on the board. Turns count from 1. */
export type Overlay = {
  /** The rows that a reason rests on. */
  lit?: readonly number[];
  /** Its marks take the place of the player's notes. */
  move?: HintMove;
  /** Once the game is reviewed: each row's grade, and the way to choose one. */
  review?: {
    rows: readonly { grade: 'best' | 'good' | 'weak'; label: string }[];
    chosen: number;
    choose: (turn: number) => void;
  };
};

/** What the player has in hand, around the view. */
export type Board = HintMemory &
  Notes & {
    /** The row being entered, as the text of its one real input. */
    readonly draft: string;
    /** The draft came from storage, so it is another tab's to clear. */
    readonly isDraftRestored?: boolean;
    /** What was typed for the next row while this one was being checked. */
    readonly ahead?: string;
    /** With none, symbols go to the first empty hole. */
    readonly cursor?: Cursor;
    /** The hole last changed or chosen other than by typing, which is the one to speak. */
    readonly touched?: number;
    /** The symbols that carry into the next row, by hole. */
    readonly holds: Readonly<Record<number, number>>;
    /** The draft was played before as this turn, and the player has been asked about it. */
    readonly repeats?: number;
    /** The note last changed by the player, which is the one to speak. */
    readonly noted?: { readonly symbol: number; readonly place?: number };
    /** The notes that were cleared, until another is made. */
    readonly cleared?: Notes;
    /** The keypad marks symbols, and does not enter them. */
    readonly marking?: boolean;
    readonly notesOpen?: boolean;
    /** It is never stored, and a new game starts without one. */
    readonly overlay?: Overlay;
  };
