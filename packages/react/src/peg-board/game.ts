// A game on the peg board, as Mastermind's and the lock's hooks give it.
import type { Code, Feedback, View } from '@games/core/mastermind';
import type { Note } from '@games/session';
import type { HintState } from '@games/session/hints';
import type { Board, MastermindSession } from '@games/session/peg-board';
import type { ComponentProps, ReactNode } from 'react';
import { useGameStore } from '../primitives/context';
import type { CommonGame } from '../primitives/game';
import type { ActionsOf, GameStore } from '../primitives/game-store';
import type { PropGetter } from '../primitives/merge-props';
import { useSelection, useStore } from '../primitives/use-store';
import type { MastermindActions } from './options';
import type { Wording } from './wording';

/** The hint that the default layout shows, and all that its buttons do. */
type Hint = HintState & {
  /** Shows this turn's hint, or asks for one. Once a lock is over, it shows the solution. */
  open: () => void;
  /** Puts it away. Opening it again costs nothing. */
  close: () => void;
  /** Steps to the next of `moves`. */
  next: () => void;
  /** Steps to the one before. */
  back: () => void;
  /** Asks for a new reason, which counts as another hint. */
  another: () => void;
  /** Asks for a guess. It does nothing in a lock. */
  suggest: () => void;
  /** Writes what the hint proved in the notes, and puts it away. */
  note: () => void;
  /** Puts the `suggestion` in the row. */
  fill: () => void;
};

export type Getters = {
  /** For the element around the whole game. Typing anywhere inside it goes to the draft. */
  getRootProps: PropGetter<'div'>;
  /** For the text field that holds the draft. */
  getInputProps: PropGetter<'input'>;
  /** For the button that plays the draft. */
  getSubmitProps: PropGetter<'button'>;
  /** For a digit's key, which enters it or, while `marking`, notes it. */
  getKeyProps: (digit: number, props?: ComponentProps<'button'>) => ComponentProps<'button'>;
  /** For the button that deletes a digit. */
  getDeleteProps: PropGetter<'button'>;
  /** For the button that turns `marking` on and off. */
  getMarkProps: PropGetter<'button'>;
  /** For the button that takes back a guess. */
  getUndoProps: PropGetter<'button'>;
  /** For the "no" to playing again. */
  getExitProps: PropGetter<'button'>;
};

export type MastermindStore = GameStore<MastermindGame, ActionsOf<MastermindSession>, Wording>;

export type BoardFields = CommonGame<View, Wording['messages']> &
  MastermindActions & {
    /**
     * What the parts read the game from, with `getState()`, `subscribe(listener)`, `actions` and
     * `wording`. It lasts through play, and is replaced when a prop such as `messages` or a
     * controlled `view` changes.
     */
    store: MastermindStore;
    /** What this kind of game can do. A lock has no holds, for one. */
    can: MastermindSession['can'];
    /** All that the player has in hand: the row, its holds, the notes and the coach's marks. */
    board: Board;
    /** The row cannot be changed just now. */
    locked: boolean;
    /** A guess is being checked, and what is typed is kept for the next row. */
    typesAhead: boolean;
    /** The `checkNotes` option is on. */
    checkNotes: boolean;
    /** The player is to be offered a way to take back a guess. */
    canUndo: boolean;
    /**
     * The hint, its reason and a lock's walkthrough, for a UI of your own. With a `storageKey`, the
     * same hint is there after a reload, at its first move.
     */
    hint: Hint;
    /** What to guess, in a sentence or two. */
    instructions: string;
    /** The text in the entry field. An empty hole before a peg is `_`. */
    draft: string;
    /** The digits in it so far. */
    draftDigits: Code;
    /** Replaces the draft. */
    setDraft: (text: string) => void;
    /** Plays the draft. */
    submit: () => void;
    /** The digits of this game, lowest first. */
    digits: Code;
    /** The `display` option, or what the rules make its default. */
    display: 'digits' | 'colors';
    /** The player's marks, by digit. */
    notes: Readonly<Record<number, Note>>;
    /** Marks a digit as ruled out, then as certain, then clears it. */
    cycleNote: (digit: number) => void;
    /** The keypad marks digits and does not enter them. */
    marking: boolean;
    /** What a digit's peg shows. */
    renderSymbol: (digit: number) => ReactNode;
    /** A code as text, such as "8 9 7 3 4". */
    spell: (code: Code) => string;
    /** A result as text, such as "2 of 5 correct digits. 0 of 5 correct locations." */
    describeClue: (feedback: Feedback) => string;
  };

export type MastermindGame = BoardFields & Getters;

export const useMastermindStore = (): MastermindStore => useGameStore('Mastermind');

/** For what draws nearly all of the game, and so renders at each change. */
export const useWholeGame = (): MastermindGame => useStore(useMastermindStore());

/**
 * For a part of your own, inside `<Mastermind>` or a lock. It renders again only when what you pick changes.
 * @example const turnsLeft = useMastermindState((game) => game.view.turnsLeft);
 */
export function useMastermindState<Chosen>(select: (game: MastermindGame) => Chosen): Chosen {
  return useSelection(useMastermindStore(), select);
}
