import type { Result, Status } from '@games/core';

export type AnyView = {
  readonly rules: object;
  readonly status: Status;
  readonly history: readonly object[];
};

/** The options that both games take. */
export type SessionOptions<View, Move> = {
  /** Deals the same games every time. Changing it starts a new game. */
  seed?: string;
  /** Keeps the game in `localStorage` under this key. Without it nothing is written. */
  storageKey?: string;
  /** Controlled mode: the game to show. The host then owns the game. */
  view?: View;
  /** Controlled mode: plays a move, where `turn` counts from 1. Return a refusal, or reject to offer a retry. */
  onPlay?: (
    move: Move,
    context: { turn: number },
    // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a handler need not return
  ) => void | Result<unknown> | Promise<void | Result<unknown>>;
  /** Controlled mode: starts another game. Without it none is offered. */
  onRestart?: () => unknown;
  /** Turns on the coach: hints and a review in Mastermind, odds in Bug Buster. It loads on demand. */
  coach?: boolean;
  /** Set to false to offer no further game. */
  playAgain?: boolean;
  /** Fires once when a game ends in front of the player. */
  onFinish?: (result: { view: View; hintsUsed: number }) => void;
  /** Fires on Mastermind's "no", and on a click on the winning bug. */
  onExit?: () => void;
};

export function resolveRules<Name extends string, Rules>(
  presets: Readonly<Record<Name, Rules>>,
  rules: Name | Partial<Rules> = {},
): Partial<Rules> {
  if (typeof rules !== 'string') return rules;
  if (Object.hasOwn(presets, rules)) return presets[rules];
  throw new RangeError(`rules must be an object or one of ${Object.keys(presets).join(', ')}.`);
}
