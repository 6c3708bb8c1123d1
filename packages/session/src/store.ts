import type { GameError, Result } from '@games/core';
import type { AnyView, CommandName, PlayedMove, Source } from './sources/source';
import {
  marksOf,
  openingState,
  reduce,
  startsGame,
  type SessionEvent,
  type SessionState,
} from './state';
import type { Marks } from './storage/envelope';
import { followStorage } from './storage/follow';
import { createKeeper } from './storage/keeper';

/** What one kind of game adds to a session: its `Board` is the state around the view, such as a draft. */
export type Kind<View, Move, Board> = {
  /** Whether a move may be played, from the view alone. */
  check: (view: View, move: Move) => Result<Move>;
  checkUndo?: (view: View) => Result<unknown>;
  /** The board for a new game. `last` is the one before, for settings that carry over. */
  start: (view: View, last?: Board) => Board;
  /** How the board follows the session. `view` is the one from before the event. */
  follow: (board: Board, event: SessionEvent<View, Move>, view: View) => Board;
  marksOf?: (board: Board) => Partial<Marks>;
  /** True while a move is still being shown, which holds back the news of an ending. */
  isShowingMove?: (board: Board) => boolean;
};

export type State<View, Move, Board> = SessionState<View, Move> & { readonly board: Board };

/** What a host is told. */
export type News<View, Move> =
  | ({ type: 'move'; view: View } & PlayedMove<Move>)
  | { type: 'refuse'; error: GameError }
  | { type: 'finish'; view: View; hintsUsed: number }
  | { type: 'exit' }
  | { type: 'not-offered'; command: CommandName };

export type Setup<View, Move> = {
  source: Source<View, Move>;
  storageKey?: string;
  onNews?: (news: News<View, Move>) => void;
  /** Read at each move. */
  isReadOnly?: () => boolean;
};

export type Store<View, Move, Board> = {
  getState: () => State<View, Move, Board>;
  /** The state before anything was dealt or read, which is the same on a server. */
  getOpeningState: () => State<View, Move, Board>;
  subscribe: (listener: () => void) => () => void;
  /** Deals, reads storage and follows it. Returns the way to stop. */
  open: () => () => void;
  /** What the state would be after an event, with nothing changed. */
  preview: (
    state: State<View, Move, Board>,
    event: SessionEvent<View, Move>,
  ) => State<View, Move, Board>;
  /** Runs a change on the present state, stored changes included. Then it stores, and tells everyone. */
  act: (change: (state: State<View, Move, Board>) => void) => void;
  /** These two are for use inside `act`. */
  apply: (event: SessionEvent<View, Move>) => void;
  tell: (news: News<View, Move>) => void;
  /** An action on the board alone. */
  edit: (change: (board: Board, view: View) => Board) => void;
};

export function createStore<View extends AnyView, Move, Board>(
  kind: Kind<View, Move, Board>,
  { source, storageKey, onNews }: Setup<View, Move>,
): Store<View, Move, Board> {
  type Present = State<View, Move, Board>;
  const opening: Present = { ...openingState(source), board: kind.start(source.view) };
  let state = opening;
  const listeners = new Set<() => void>();
  const untold: News<View, Move>[] = [];
  const tell = (news: News<View, Move>): void => void untold.push(news);
  const keeper = storageKey
    ? createKeeper(storageKey, {
        source: () => state.source,
        marks: () => ({ notes: {}, ...marksOf(state), ...kind.marksOf?.(state.board) }),
        apply,
      })
    : undefined;

  function preview(before: Present, event: SessionEvent<View, Move>): Present {
    const next = reduce(before, event);
    const start = startsGame(event) ? kind.start(next.source.view, before.board) : before.board;
    const board = kind.follow(start, event, before.source.view);
    return next === before && board === before.board ? before : { ...next, board };
  }

  function tellFinish(): void {
    if (state.finish !== 'due') return;
    tell({ type: 'finish', view: state.source.view, hintsUsed: state.hintsUsed });
    apply({ type: 'finish-told' });
  }

  function apply(event: SessionEvent<View, Move>): void {
    if (startsGame(event)) tellFinish();
    state = preview(state, event);
    if (event.type !== 'moved') return;
    for (const move of event.moves) tell({ type: 'move', ...move, view: event.source.view });
  }

  function act(change: (present: Present) => void): void {
    const before = state;
    if (state.source.deal) apply(state.source.deal());
    keeper?.catchUp();
    change(state);
    // The change may have brought a game that has something stored.
    keeper?.catchUp();
    if (!kind.isShowingMove?.(state.board)) tellFinish();
    keeper?.store();
    for (const news of untold.splice(0)) onNews?.(news);
    if (state !== before) listeners.forEach((listener) => listener());
  }

  function open(): () => void {
    const refresh = (): void => act(() => undefined);
    // A page that goes away in the middle of the last move must still tell of the ending.
    const leave = (): void => {
      if (state.finish === 'due') act(tellFinish);
    };
    const stopFollowing = storageKey ? followStorage(storageKey, refresh) : undefined;
    addEventListener('pagehide', leave);
    refresh();
    return () => {
      stopFollowing?.();
      removeEventListener('pagehide', leave);
      leave();
    };
  }

  return {
    getState: () => state,
    getOpeningState: () => opening,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    open,
    preview,
    act,
    apply,
    tell,
    edit: (change) =>
      act(() => {
        const board = change(state.board, state.source.view);
        if (board !== state.board) state = { ...state, board };
      }),
  };
}
