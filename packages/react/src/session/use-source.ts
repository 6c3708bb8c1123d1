import { useMemo, useState, useSyncExternalStore } from 'react';
import type { AnyView, SessionOptions } from './options';
import type { Extras } from './storage';
import { createTable, type Engine, type Table, type TableState } from './table';
import { useScopedState } from './use-scoped-state';

/** Where the view comes from and moves go: the host in controlled mode, else the own game. */
export type Source<View, Move> = Extras &
  Pick<TableState<unknown>, 'restored' | 'unreadable' | 'notSaved'> &
  Pick<SessionOptions<View, Move>, 'onPlay' | 'onRestart'> & {
    view: View;
    /** Goes up with each new game. */
    gameId: number;
    /** Goes up with each move and each new game. */
    step: number;
    update: (change: Partial<Extras>) => void;
  };

/** `origin` holds the values that the game began from, so inline objects do not restart it. */
export function useSource<Game, View extends AnyView, Move>(
  engine: Engine<Game, View, Move>,
  origin: string,
  options: SessionOptions<View, Move>,
): Source<View, Move> {
  const hostView = options.view;
  const storageKey = hostView ? undefined : options.storageKey;
  const open = (): Table<Game, Move> => createTable(engine, origin, options.seed, storageKey);
  const [table, setTable] = useState(open);
  if (table.origin !== origin || table.storageKey !== storageKey) setTable(open());
  const state = useSyncExternalStore(table.subscribe, table.getState, table.getServerState);
  const { game, dealt, round } = state;
  const { toView } = engine;
  const ownView = useMemo(() => toView(game, dealt), [toView, game, dealt]);
  const view = hostView ?? ownView;

  // A game goes on for as long as each story begins with the one before.
  const opening = JSON.stringify(hostView ? view.rules : [table.origin, round]);
  const story = opening + JSON.stringify(view.history).slice(0, -1);
  const [before, setSeen] = useState({ story, gameId: 0, step: 0 });
  const gameId = before.gameId + (story.startsWith(before.story) ? 0 : 1);
  const seen = story === before.story ? before : { story, gameId, step: before.step + 1 };
  if (seen !== before) setSeen(seen);

  const [extras, setExtras] = useScopedState<Extras>(gameId, { notes: {}, hintsUsed: 0 });
  if (!hostView) {
    return {
      ...state,
      ...seen,
      view,
      onPlay: table.play,
      onRestart: table.restart,
      update: table.update,
    };
  }
  const update = (change: Partial<Extras>): void => setExtras((old) => ({ ...old, ...change }));
  return { ...extras, ...seen, view, onPlay: options.onPlay, onRestart: options.onRestart, update };
}
