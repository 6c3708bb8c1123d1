import type { Session, State } from '@games/session';
import { useMemo } from 'react';
import type { CommonMessages } from '../messages/sections/common';
import type { Texts } from '../messages/table';
import type { Played } from './use-session';
import { useStable, type Readable } from './use-store';

/** What only the hook calls. */
type Wiring =
  | keyof Readable<unknown>
  | 'open'
  | 'showHost'
  | 'previewHost'
  | 'acknowledgeViews'
  | 'followStorage';

export type ActionsOf<Made> = Omit<Made, Wiring> & {
  /** Call it after a part has replaced the focused control, and the focus stays in the game. */
  keepFocus: () => void;
};

/** `texts` gives the messages of a section that is not among the game's own. */
export type AnyWording = { texts: Texts; messages: CommonMessages };

/** What a part reads a game from. Its state has the same fields as the hook gives. */
export type GameStore<Game, Actions = unknown, Wording = AnyWording> = Readable<Game> & {
  /** Every named action of the game. */
  actions: Actions;
  /** The messages, and how the game's things are named and drawn. */
  wording: Wording;
};

/** Makes a game's fields from its session's state. All that it reads besides must be in `inputs`. */
type Describe<SessionState, Inputs, Store, Game> = (
  state: SessionState,
  inputs: Inputs,
  store: Store,
) => Game;

function actionsOf<Made extends Record<Wiring, unknown>>(
  session: Made,
  keepFocus: () => void,
): ActionsOf<Made> {
  const { getState, getOpeningState, subscribe, open, ...others } = session;
  const { showHost, previewHost, acknowledgeViews, followStorage, ...actions } = others;
  return { ...actions, keepFocus } as ActionsOf<Made>;
}

type StoreOf<View, Move, Board, Extra, Inputs extends { wording: AnyWording }, Game> = GameStore<
  Game,
  ActionsOf<Session<View, Move, Board> & Extra>,
  Inputs['wording']
>;

/** Makes a store, and gives the way to its game at any state of the session. */
function createStore<View, Move, Board, Extra, Inputs extends { wording: AnyWording }, Game>(
  { session, state, stored, focus }: Played<View, Move, Board, Extra>,
  inputs: Inputs,
  describe: Describe<
    State<View, Move, Board>,
    Inputs,
    StoreOf<View, Move, Board, Extra, Inputs, Game>,
    Game
  >,
): (present: typeof state) => Game {
  const games = new WeakMap<typeof state, Game>();
  function gameAt(present: typeof state): Game {
    const game = games.get(present) ?? describe(present, inputs, store);
    games.set(present, game);
    return game;
  }
  // The host's new view shows in the render that brings it, before the session has been told.
  const asShown = (present: typeof state): Game => gameAt(present === stored ? state : present);
  const store: Parameters<typeof describe>[2] = {
    getState: () => asShown(session.getState()),
    getOpeningState: () => asShown(session.getOpeningState()),
    subscribe: session.subscribe,
    actions: actionsOf(session, focus.keep),
    wording: inputs.wording,
  };
  return gameAt;
}

/**
 * A game's fields, with the store that gives them to its parts. The store lasts through play, and
 * is replaced when the host's props change it, so that the parts show them in the same render.
 */
export function useGame<View, Move, Board, Extra, Inputs extends { wording: AnyWording }, Game>(
  played: Played<View, Move, Board, Extra>,
  given: Inputs,
  describe: Describe<
    State<View, Move, Board>,
    Inputs,
    StoreOf<View, Move, Board, Extra, Inputs, Game>,
    Game
  >,
): Game {
  const inputs = useStable(given);
  const gameAt = useMemo(
    () => createStore(played, inputs, describe),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the store reads the rest from the session
    [played.session, played.shownKey, inputs, describe],
  );
  return gameAt(played.state);
}
