import { likeliest } from '../bug-buster/odds';
import { drawOne, seededDraw } from '../random';
import {
  createGame,
  odds,
  play,
  toView,
  type Game,
  type Move,
  type Rules,
  type View,
} from '../safari';
import { must } from './helpers';

export type Player = (view: View) => Move;

const swatBest = (view: View): Move => likeliest(odds(view));

/** Swats once the likeliest cell passes this chance. */
export const judging =
  (chance: number): Player =>
  (view) => {
    const best = likeliest(odds(view));
    return best.probability > chance ? best : 'watch';
  };

/** Watches this many hops, and then swats the likeliest cell until the bug is done with. */
export const waiting =
  (watches: number): Player =>
  (view) =>
    view.hopsSeen > watches ? swatBest(view) : 'watch';

export function blind(): Player {
  const draw = seededDraw('blind');
  return ({ reachable }) => drawOne(reachable, draw);
}

export function playOut(seed: string, player: Player, rules?: Partial<Rules>): Game {
  let game = createGame({ seed, rules });
  for (let view = toView(game); view.status === 'playing'; view = toView(game))
    game = must(play(game, player(view)));
  return game;
}
