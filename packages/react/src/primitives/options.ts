import type { GameStorage, Help, HostHandlers } from '@games/session';
import type { Ref } from 'react';

/** The options that every game takes. */
export type SessionOptions<View, Move, Refusal, Actions> = Omit<HostHandlers<Move>, 'onUndo'> & {
  /** Deals the same games every time. Changing it starts a new game. */
  seed?: string;
  /** Keeps the game under this key. Without it nothing is written. */
  storageKey?: string;
  /** Where `storageKey` keeps it, in place of `localStorage`. Its functions may return promises. */
  storage?: GameStorage;
  /** Controlled mode: the game to show, or `null` while you wait for it. With `onPlay`, `undefined` waits too. */
  view?: View | null;
  /** Controlled mode: tells one game from the next. With `storageKey`, its notes and hints are kept. */
  gameId?: string | number;
  /** Controlled mode: the hints that you have counted for this game. */
  hintsUsed?: number;
  /** Shows the game and takes no moves. */
  readOnly?: boolean;
  /** Turns on the coach: hints and a review in Mastermind, odds in Bug Buster. It loads on demand. */
  coach?: boolean;
  /** Set to false to offer no further game. */
  playAgain?: boolean;
  /** Shows a button that gives up, after one confirmation. */
  allowGiveUp?: boolean;
  /** Set to false for a player whom you know to have seen the rules. The help button stays. */
  offerHelp?: boolean;
  /** Receives the actions, with which you can steer the game. */
  actionsRef?: Ref<Actions>;
  /** Fires after each accepted move, and never for a restored one. `turn` counts from 1. */
  onMove?: (event: { move: Move; turn: number; view: View }) => void;
  /** Fires when a move is refused. */
  onRefuse?: (event: { error: Refusal }) => void;
  /** Fires once for each hint, however many presses it takes. */
  onHint?: (event: { turn: number }) => void;
  /** Fires once when a game ends in front of the player. `help` is always given. */
  onFinish?: (result: { view: View; hintsUsed: number; help?: Help }) => void;
  /** Fires on Mastermind's "no", and on a click on the winning bug. */
  onExit?: () => void;
};

/** A handler of the host's rejected, or the game's own code did not load. */
export type Failed = { readonly code: 'failed' };
