import { randomSeed, type Result } from '@games/core';
import { findSlot, writeSlot, type Extras, type Slot } from './storage';

/** One game's rules, bound to the options that it was started with. */
export type Engine<Game, View, Move> = {
  /** The first game, or with `last` the one after it. */
  deal: (seed: string, last?: Game) => Game;
  play: (game: Game, move: Move) => Result<Game>;
  /** Fetches a function to use in place of `play`. Moves then take a moment. */
  loadPlay?: () => Promise<(game: Game, move: Move) => Result<Game>>;
  /** While `dealt` is false the game is a stand-in, and nothing that its seed decides may show. */
  toView: (game: Game, dealt: boolean) => View;
  save: (game: Game) => string;
  restore: (text: string) => Result<Game>;
};

export type TableState<Game> = Extras & {
  game: Game;
  round: number;
  dealt: boolean;
  /** The game came from storage, and nothing has been played here since. */
  restored?: boolean;
  unreadable?: boolean;
  notSaved?: boolean;
};

export type Table<Game, Move> = {
  origin: string;
  storageKey?: string;
  getState: () => TableState<Game>;
  getServerState: () => TableState<Game>;
  subscribe: (listener: () => void) => () => void;
  play: (move: Move) => Result<Game> | Promise<Result<Game>>;
  restart: () => void;
  update: (change: Partial<Extras>) => void;
};

/** The component's own game: a small store, kept in step with `localStorage` if it has a key. */
export function createTable<Game, View, Move>(
  engine: Engine<Game, View, Move>,
  origin: string,
  seed: string | undefined,
  storageKey: string | undefined,
): Table<Game, Move> {
  const fresh = (game: Game, round: number): TableState<Game> => ({
    game,
    round,
    dealt: true,
    notes: {},
    hintsUsed: 0,
  });
  // A seed drawn while rendering would be frozen into static HTML, so the real deal waits for mount.
  const first = { ...fresh(engine.deal(seed ?? ''), 0), dealt: seed !== undefined };
  let state = first;
  let opened = false;
  let notify: (() => void) | undefined;

  function locate(key: string): Slot<Game> {
    return findSlot(key, (text) => {
      const restored = engine.restore(text);
      return restored.ok ? restored.value : undefined;
    });
  }

  function commit(next: TableState<Game>): void {
    const { game, round, notes, hintsUsed, hintedTurn } = next;
    let notSaved = false;
    try {
      if (storageKey) {
        writeSlot(locate(storageKey).key, {
          origin,
          round,
          save: engine.save(game),
          notes,
          hintsUsed,
          hintedTurn,
        });
      }
    } catch {
      notSaved = true;
    }
    state = { ...next, notSaved };
    notify?.();
  }

  function load(opening: boolean): void {
    if (!storageKey) return;
    try {
      const { found, skipped } = locate(storageKey);
      if (found?.origin === origin) state = { ...found, dealt: true, restored: true };
      // A game that began from other values stays stored until this one is played.
      else if (opening && !found) commit({ ...state, unreadable: skipped });
    } catch {
      state = { ...state, notSaved: true };
    }
  }

  function playWith(play: typeof engine.play, move: Move): Result<Game> {
    const next = play(state.game, move);
    if (next.ok) commit({ ...state, game: next.value, restored: false, unreadable: false });
    return next;
  }

  function follow({ key }: StorageEvent): void {
    // The game may have moved along to `key~`.
    if (!key || key !== storageKey?.padEnd(key.length, '~')) return;
    load(false);
    notify?.();
  }

  return {
    origin,
    storageKey,
    getState: () => state,
    getServerState: () => first,
    subscribe(listener) {
      notify = listener;
      if (!state.dealt) state = fresh(engine.deal(randomSeed()), 0);
      // StrictMode subscribes twice, and the second load would hide the first one's notice.
      if (!state.unreadable && !state.notSaved) load(!opened);
      opened = true;
      if (storageKey) addEventListener('storage', follow);
      return () => removeEventListener('storage', follow);
    },
    play: (move) =>
      engine.loadPlay?.().then((loaded) => playWith(loaded, move)) ?? playWith(engine.play, move),
    restart() {
      const round = state.round + 1;
      const nextSeed = seed === undefined ? randomSeed() : `${round}#${seed}`.slice(0, 1000);
      commit(fresh(engine.deal(nextSeed, state.game), round));
    },
    update: (change) => commit({ ...state, ...change }),
  };
}
