import type { HintActions, HintMemory } from '@games/session/hints';
import type { Board, MastermindSession } from '@games/session/peg-board';
import type { MouseEventHandler } from 'react';
import type { PropsOf } from '../primitives/merge-props';
import type { Wording } from '../peg-board/wording';

/** What the parts need beyond the hook's public fields. */
export type Inner = {
  session: MastermindSession;
  board: Board;
  wording: Wording;
  /** The row cannot be changed just now. */
  locked: boolean;
  checkNotes: boolean;
  /** For a part that replaces a control without a render of the root. */
  keepFocus: () => void;

  /** Props for a button that changes the row. */
  button: (action: MouseEventHandler<HTMLButtonElement>) => PropsOf<'button'>;
};

/** A symbol survives `{ ...game }` and stays out of the public types. It is registered, since panels are built apart. */
export const INNER = /* @__PURE__ */ Symbol.for('games.mastermind');

export function innerOf(game: object): Inner {
  return (game as { [INNER]: Inner })[INNER];
}

/** The game's hint machine, which `useCoach` finds on `game.hints`. */
export type HintLink = { actions: HintActions; kept: HintMemory };

export const HINT_LINK = /* @__PURE__ */ Symbol.for('games.hints');

export function linkOf(hints?: object): HintLink | undefined {
  return (hints as { [HINT_LINK]?: HintLink } | undefined)?.[HINT_LINK];
}
