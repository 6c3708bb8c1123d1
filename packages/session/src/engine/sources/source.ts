import type { GameError, Result, Status } from '@games/core';
import type { Standing, StoredGame } from '@games/core/internal';

export type AnyView = {
  readonly rules: object;
  readonly status: Status;
  readonly history: readonly object[];
  /** The host's sentence, in a game that it has ended. */
  readonly endReason?: string;
  /** A lock's answers, which are its moves. */
  readonly attempts?: readonly (readonly number[])[];
};

/** What a source can be asked to do. */
export type Command<Move> =
  | { readonly name: 'play'; readonly move: Move }
  | { readonly name: 'end'; readonly reason: string }
  | { readonly name: 'giveUp' | 'undo' | 'retry' | 'restart' };

export type CommandName = Command<unknown>['name'];

/** `turn` counts from 1. */
export type PlayedMove<Move> = { readonly move: Move; readonly turn: number };

/** What happened to the game, with the source as it stands afterwards. */
export type Report<View, Move> = { readonly source: Source<View, Move> } & (
  | { readonly type: 'dealt' | 'undone' | 'ended' | 'revised' }
  | { readonly type: 'moved'; readonly moves: readonly PlayedMove<Move>[] }
  | { readonly type: 'restored'; readonly sameGame: boolean }
);

/** A host accepts with no report, and its next view tells what happened. */
export type Answer<View, Move> = Result<Report<View, Move> | undefined, GameError>;

/** A game at one moment, and the way to change it. A source is never changed: a report brings the next. */
export type Source<View, Move> = {
  readonly view: View;
  /** The view is a blank, and takes no moves. */
  readonly waiting?: boolean;
  /** The game is the component's own, so a move sent while it is busy can wait its turn. */
  readonly isLocal?: boolean;
  /** Hints that the host has counted. */
  readonly hintsUsed?: number;
  /** Present while the game is a stand-in: a seed drawn while rendering would be frozen into static HTML. */
  readonly deal?: () => Report<View, Move>;
  /** The source as it was on opening, for a player who starts afresh. */
  readonly fromStart: () => Source<View, Move>;
  /** Gives undefined for a command that is not on offer. */
  readonly run: (
    command: Command<Move>,
  ) => Answer<View, Move> | Promise<Answer<View, Move>> | undefined;
  /** Present if there is anything to store. */
  readonly storing?: Storing<View, Move>;
};

export type Storing<View, Move> = {
  readonly origin: string;
  /** Absent until there is a deal. */
  readonly game?: StoredGame;
  /** Undefined for a save that is not of this game. */
  readonly inspect: (save: string) => Standing | undefined;
  /** Takes a readable game of the same origin. */
  readonly restore: (stored: StoredGame) => Report<View, Move> & { type: 'restored' };
};

export const isOver = ({ status }: AnyView): boolean => status !== 'playing';

/** The number of the turn to be played, from 1. */
export const nextTurn = ({ history }: AnyView): number => history.length + 1;
