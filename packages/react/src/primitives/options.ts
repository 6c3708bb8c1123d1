import type { GameStorage, Help, HostHandlers } from '@games/session';
import type { Ref } from 'react';

/** Lets each optional prop be given as `undefined`, as a div's can under `exactOptionalPropertyTypes`. */
export type Optional<Props> = {
  [Key in keyof Props]: object extends Pick<Props, Key> ? Props[Key] | undefined : Props[Key];
};

/** A preset's name, or changes to the default rules. Text has a `length` too, so the changes must be an object. */
export type RulesOption<Name, Rules> = Name | (Partial<Rules> & object);

/** The options that every game takes. */
export type SessionOptions<View, Move, Error, Actions> = Omit<HostHandlers<Move>, 'onUndo'> & {
  /**
   * Deals the same games every time. Changing it starts a new game.
   * @default a random seed, chosen after mounting
   */
  seed?: string;
  /** Keeps the game under this key. Without it nothing is written. */
  storageKey?: string;
  /**
   * Where `storageKey` keeps it. Its functions may return promises.
   * @default localStorage
   */
  storage?: GameStorage;
  /** Controlled mode: the game to show, or `null` while you wait for it. With `onPlay`, `undefined` waits too. */
  view?: View | null;
  /** Controlled mode: tells one game from the next. With `storageKey`, its notes and hints are kept. */
  gameId?: string | number;
  /**
   * Controlled mode: the hints that you have counted for this game.
   * @default 0
   */
  hintsUsed?: number;
  /**
   * Shows the game with no keypad, and takes no moves or undos.
   * @default false
   */
  readOnly?: boolean;
  /**
   * Turns on the coach: hints and a review in Mastermind, odds in Bug Buster, and in the safari
   * also the species that still fit. It loads on demand.
   * @default false
   */
  coach?: boolean;
  /**
   * Set to false to offer no further game. A lock with your own `clues` offers none unless you set
   * this to true.
   * @default true
   */
  playAgain?: boolean;
  /**
   * Offers Give up under More, with one confirmation.
   * @default false
   */
  allowGiveUp?: boolean;
  /**
   * Offers the rules to a new player. With false, the help button still stays.
   * @default true
   */
  offerHelp?: boolean;
  /** Receives the actions, with which you can steer the game. */
  actionsRef?: Ref<Actions>;
  /**
   * Fires after each accepted move, and never for a restored one. `turn` counts from 1. In a lock
   * it fires for the right answer only.
   */
  onMove?: (event: { move: Move; turn: number; view: View }) => void;
  /**
   * Fires when a move is refused. Testing `error.code` narrows its type, and `describeError` puts
   * it into words.
   */
  onRefuse?: (event: { error: Error }) => void;
  /** Fires once for each hint, however many presses it takes. */
  onHint?: (event: { turn: number }) => void;
  /**
   * Fires once when a game ends in front of the player, or early if they leave during the bug's
   * last hop. `help` is always given, and counts `hints`, `undos` and `wrongAnswers`. `hintsUsed`
   * counts each reason, suggested guess and undo.
   */
  onFinish?: (result: { view: View; hintsUsed: number; help?: Help }) => void;
  /** Fires on Mastermind's "no", and on a click on the winning bug. */
  onExit?: () => void;
};

type DetailsOf<Error> = Error extends unknown ? Exclude<keyof Error, 'code' | 'message'> : never;

/**
 * A refusal from your own `onPlay`. It has none of our details, so testing for one of our codes still gives them.
 * With `string & {}` for its code, such a test would narrow nothing.
 */
type HostRefusal<Ours> = { readonly code: string; readonly message?: unknown } & {
  readonly [Detail in DetailsOf<Ours>]: never;
};

/** Our refusals, `failed` for a handler that rejected or code that did not load, and the host's own. */
export type Refusal<Ours> = Ours | { readonly code: 'failed' } | HostRefusal<Ours>;
