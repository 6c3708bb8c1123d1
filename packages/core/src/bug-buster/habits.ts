import { canHop, sameCell, type Cell, type Grid, type Hop } from './grid';

/** A change of cell. */
type Step = Cell;

/** All that a habit may depend on. The player can see every part of it. */
type Scene = {
  at: Cell;
  last?: Step;
  before?: Step;
  crumb?: Cell;
  grid: Grid;
  fits: (step: Step) => boolean;
};

/** The steps that a bug would take, all equally likely. With none, it hops at random. */
type Habit = (scene: Scene) => (Step | false | undefined)[];

export type Species = 'bouncer' | 'circler' | 'zigzagger' | 'edger' | 'muncher' | 'pacer';

const right = ({ x, y }: Step): Step => ({ x: -y, y: x });
const back = (step: Step): Step => right(right(step));
const left = (step: Step): Step => right(back(step));

// Seeds depend on these, so a released habit never changes. Add a species instead.
export const habits: Readonly<Record<Species, Habit>> = {
  bouncer: ({ last, fits }) => [
    last && {
      x: fits({ x: last.x, y: 0 }) ? last.x : -last.x,
      y: fits({ x: 0, y: last.y }) ? last.y : -last.y,
    },
  ],

  circler: ({ last, fits }) => [last && [right(last), back(last)].find(fits)],

  zigzagger({ last, before, fits }) {
    if (!last) return [];
    const turned = before ? before.x * last.y - before.y * last.x : 0;
    const turns = [left(last), right(last)];
    return turned ? [(turned > 0 ? turns : turns.reverse()).find(fits)] : turns;
  },

  edger({ at: { x, y }, grid: { width, height }, fits }) {
    const up = { x: 0, y: -1 };
    const walls = [up, right(up), back(up), left(up)];
    const gaps = [y - 1, width - x, height - y, x - 1];
    const nearest = walls.filter((_, wall) => gaps[wall] === Math.min(...gaps));
    // Against a wall it turns right, and so goes clockwise.
    return nearest.map((step) => (fits(step) ? step : right(step)));
  },

  muncher: ({ at, crumb }) => [
    crumb && { x: Math.sign(crumb.x - at.x), y: Math.sign(crumb.y - at.y) },
  ],

  pacer: ({ last }) => [last && back(last)],
};

function stepOf(hop: Hop | undefined): Step | undefined {
  const step = hop && { x: hop.to.x - hop.from.x, y: hop.to.y - hop.from.y };
  return step?.x || step?.y ? step : undefined;
}

/** Where habit would take a bug of this species from `at`, after these hops. */
export function habitualCells(
  species: Species,
  at: Cell,
  hops: readonly Hop[],
  crumb: Cell | undefined,
  grid: Grid,
): Cell[] {
  const after = ({ x, y }: Step): Cell => ({ x: at.x + x, y: at.y + y });
  const fits = (step: Step): boolean => canHop(at, after(step), grid);
  const scene = { at, last: stepOf(hops.at(-1)), before: stepOf(hops.at(-2)), crumb, grid, fits };
  return habits[species](scene)
    .filter((step): step is Step => !!step && fits(step))
    .map(after);
}

/** For each hop, whether it went against this species' habit. With no species, none did. */
export function strayedHops(
  species: Species | undefined,
  hops: readonly Hop[],
  grid: Grid,
): boolean[] {
  return hops.map(({ from, to, crumb }, index) => {
    const wanted = species ? habitualCells(species, from, hops.slice(0, index), crumb, grid) : [];
    return wanted.length > 0 && !wanted.some((cell) => sameCell(cell, to));
  });
}
