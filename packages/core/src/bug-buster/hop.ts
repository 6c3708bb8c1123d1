import { drawOne, seededDraw, type Draw } from '../random';
import { allCells, distance, randomHop, sameCell, type Cell, type Grid, type Hop } from './grid';
import { habitualCells, type Species } from './habits';
import type { Rules } from './rules';

/** What a bug's hops depend on, in any game. */
export type Garden = Grid & Pick<Rules, 'start' | 'randomness'>;

/** All that the next hop depends on. */
type Bug = {
  readonly rules: Garden;
  readonly seed: string;
  readonly species?: Species;
  readonly crumb?: Cell;
  readonly hops: readonly Hop[];
};

/** `randomness` is drawn in this many steps. */
const CHANCE_STEPS = 1_000_000;

/** Far enough off that heading for it shows in the trail. */
export function dropCrumb(bug: Cell, grid: Grid, draw: Draw): Cell {
  const cells = allCells(grid);
  const far = Math.min(3, Math.max(...cells.map((cell) => distance(cell, bug))));
  return drawOne(
    cells.filter((cell) => distance(cell, bug) >= far),
    draw,
  );
}

/** Each hop has a seed of its own, so there is no other random state to carry. */
export function withHop<Game extends Bug>(game: Game): Game {
  const { rules, seed, species, hops, crumb } = game;
  const draw = seededDraw(`${seed}/${hops.length}`);
  const from = hops.at(-1)?.to ?? rules.start;
  const followsHabit = species && draw(0, CHANCE_STEPS - 1) >= rules.randomness * CHANCE_STEPS;
  const wanted = followsHabit ? habitualCells(species, from, hops, crumb, rules) : [];
  const to = wanted.length ? drawOne(wanted, draw) : randomHop(from, rules, draw);
  return {
    ...game,
    hops: [...hops, { from, to, ...(crumb && { crumb }) }],
    // Any bug eats a crumb that it lands on, so eating gives no species away.
    ...(sameCell(to, crumb) && { crumb: dropCrumb(to, rules, draw) }),
  };
}
