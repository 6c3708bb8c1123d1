import type { CellOdds } from '@games/core/bug-buster';
import type { Actions, AnyView } from '@games/session';
import type { Board, GardenActions } from '@games/session/games/bug-buster';
import type { Ref } from 'react';
import type { PlayMessages } from '../messages/sections/bug-buster';
import { rootAttributes, type CommonGame } from '../primitives/game';
import { mergeProps, type PropGetter, type PropsOf } from '../primitives/merge-props';
import { useActions } from '../primitives/use-actions';
import { useRootFocus } from '../primitives/use-root-focus';
import { useOddsAsHint } from './habits/use-odds';
import type { BugImages } from './options';
import type { Stage } from './stage';
import { useGarden, type Garden } from './use-garden';

type AnyGame = CommonGame<AnyView, PlayMessages>;

type Ingredients<Game, Move> = {
  game: Game;
  session: Actions<Move> & GardenActions;
  board: Board<unknown>;
  options: { images?: BugImages; actionsRef?: Ref<Actions<Move>> };
  stage: Stage;
  /** Each game works out its own, and only while it `showsOdds`. */
  odds?: readonly CellOdds[];
  /** The attributes that tell this game's root from the other's. */
  root: PropsOf<'div'>;
};

export const takesMoves = ({ readOnly, waiting }: AnyGame): boolean => !readOnly && !waiting;

export const showsOdds = (game: AnyGame, board: Board<unknown>): boolean =>
  game.coach && board.oddsShown && takesMoves(game);

/** Adds what Bug Buster and the safari both have to a game: its actions, its garden and its root. */
export function useGardenGame<Game extends AnyGame, Move>({
  game,
  session,
  board,
  options,
  stage,
  odds,
  root,
}: Ingredients<Game, Move>): Game & Actions<Move> & Garden & { getRootProps: PropGetter<'div'> } {
  const rootProps = { ...useRootFocus().focusProps, ...rootAttributes(game), ...root };
  const { play, giveUp, end, retry, restart } = session;
  const actions = useActions({ play, giveUp, end, retry, restart }, options.actionsRef);
  useOddsAsHint(odds, board, game.hints);
  const garden = useGarden({
    session,
    board,
    stage,
    messages: game.messages,
    images: options.images,
    odds,
    oddsShown: showsOdds(game, board),
    takesMoves: takesMoves(game),
  });
  return {
    ...game,
    ...actions,
    ...garden,
    getRootProps: (props) => mergeProps<'div'>(rootProps, props),
  };
}
