import { localSource, type LocalGame } from '../engine/sources/local';
import type { AnyView, Source } from '../engine/sources/source';

/** Core's functions for a game in the garden, and its view before the deal. */
type GardenCore<Rules, Game, View, Move> = Pick<
  LocalGame<Game, View, Move>,
  'play' | 'giveUp' | 'end' | 'toView' | 'save' | 'restore'
> & {
  createGame: (deal: { rules: Rules; seed: string }) => Game;
  blankView: (rules: Rules) => View;
};

/** A game in the garden keeps its seed, which both names its deal and deals it again. */
export function localGarden<Rules, Game extends { seed: string }, View extends AnyView, Move>(
  { createGame, blankView, ...core }: GardenCore<Rules, Game, View, Move>,
  rules: Rules,
  seed?: string,
): Source<View, Move> {
  return localSource({
    ...core,
    origin: [rules, seed],
    seed,
    deal: (next) => createGame({ rules, seed: next }),
    dealOf: (game) => game.seed,
    rewind: (game) => createGame({ rules, seed: game.seed }),
    blankView: blankView(rules),
  });
}
