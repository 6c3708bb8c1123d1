import type { GameError, Result } from '@games/core';
import type { Help, Marks } from '@games/core/internal';
import {
  nextTurn,
  type AnyView,
  type CommandName,
  type PlayedMove,
  type Source,
} from './sources/source';
import {
  helpOf,
  marksOf,
  openingState,
  reduce,
  startsGame,
  type SessionEvent,
  type SessionState,
} from './state';
import type { GameStorage } from './storage/adapter';
import { listen } from './storage/page';
import { createSaving } from './storage/saving';

/** What one game adds to a session: its `Board` is the state around the view, such as a draft. */
export type BoardLogic<View, Move, Board> = {
  /** Whether a move may be played, from the view alone. */
  check: (view: View, move: Move) => Result<Move>;
  checkUndo?: (view: View) => Result<unknown>;
  /** Why a move that may be played is wrong, as a lock's answer can be. It is played, and told as a refusal. */
  whyWrong?: (view: View, move: Move) => GameError | undefined;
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
  | { type: 'hint'; turn: number }
  | { type: 'finish'; view: View; hintsUsed: number; help: Help }
  | { type: 'exit' }
  | { type: 'not-offered'; command: CommandName }
  | { type: 'key-derived'; key: string };

export type Setup<View, Move> = {
  source: Source<View, Move>;
  storageKey?: string;
  /** Gives the host's latest store. While there is none, the game is kept in `localStorage`. */
  storage?: () => GameStorage | undefined;
  /** The host had a store when the session was made, so the opening state waits for its save. */
  mustLoad?: boolean;
  onNews?: (news: News<View, Move>) => void;
  /** Read at each move. */
  isReadOnly?: () => boolean;
};

/** Holds a session's state. Every change goes through it, to be stored and told. */
export type StateHolder<View, Move, Board> = {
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
  /** Whether the store has yet to say what is saved. */
  isReading: () => boolean;
  readAgain: () => void;
  /** Goes back to the first deal, as a new save. */
  startAfresh: () => void;
};

/** `proceed` runs after each change, for whatever was waiting on it. */
export function createStateHolder<View extends AnyView, Move, Board>(
  logic: BoardLogic<View, Move, Board>,
  { source, storageKey, storage, mustLoad, onNews }: Setup<View, Move>,
  proceed: () => void,
): StateHolder<View, Move, Board> {
  type Present = State<View, Move, Board>;
  const opening: Present = {
    ...openingState(source),
    board: logic.start(source.view),
    load: storageKey && mustLoad && source.storing ? 'under-way' : undefined,
  };
  let state = opening;
  let isActing = false;
  const listeners = new Set<() => void>();
  const untold: News<View, Move>[] = [];
  const tell = (news: News<View, Move>): void => void untold.push(news);
  const saving = storageKey
    ? createSaving(storageKey, {
        source: () => state.source,
        marks: () => ({ notes: {}, ...marksOf(state), ...logic.marksOf?.(state.board) }),
        storage: () => storage?.(),
        onKeyDerived: (key) => tell({ type: 'key-derived', key }),
        apply,
        act,
      })
    : undefined;

  function preview(before: Present, event: SessionEvent<View, Move>): Present {
    const next = reduce(before, event);
    const start = startsGame(event) ? logic.start(next.source.view, before.board) : before.board;
    const board = logic.follow(start, event, before.source.view);
    return next === before && board === before.board ? before : { ...next, board };
  }

  function tellFinish(): void {
    if (state.finish !== 'due') return;
    tell({
      type: 'finish',
      view: state.source.view,
      hintsUsed: state.hintsUsed,
      help: helpOf(state),
    });
    apply({ type: 'finish-told' });
  }

  function apply(event: SessionEvent<View, Move>): void {
    if (startsGame(event)) tellFinish();
    const before = state;
    state = preview(state, event);
    const { view } = state.source;
    if (event.type.startsWith('hint') && state.helpTaken.hints > before.helpTaken.hints)
      tell({ type: 'hint', turn: nextTurn(view) });
    // A wrong answer to a lock adds no row, and is told as a refusal.
    if (event.type === 'moved' && view.history.length !== before.source.view.history.length)
      for (const move of event.moves) tell({ type: 'move', ...move, view });
  }

  function dealIfDue(): void {
    if (state.source.deal && !state.load) apply(state.source.deal());
  }

  function act(change: (present: Present) => void): void {
    if (isActing) return change(state);
    const before = state;
    isActing = true;
    try {
      saving?.beforeAction();
      dealIfDue();
      change(state);
      saving?.afterChange();
      dealIfDue();
      proceed();
      if (!logic.isShowingMove?.(state.board)) tellFinish();
      saving?.afterAction();
    } finally {
      isActing = false;
    }
    for (const news of untold.splice(0)) onNews?.(news);
    if (state !== before) listeners.forEach((listener) => listener());
  }

  function open(): () => void {
    const stopSaving = saving?.open();
    // A page that goes away in the middle of the last move must still tell of the ending.
    const stopListening = listen({ pagehide: () => act(tellFinish) });
    act(() => undefined);
    return () => {
      stopListening();
      if (state.finish === 'due') act(tellFinish);
      stopSaving?.();
    };
  }

  return {
    isReading: () => !!state.load || !!saving?.isChecking(),
    readAgain: () => saving?.readAgain(),
    startAfresh: () => saving?.startAfresh(),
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
