// Every number sits on a line of the grid, and the bug, the crumbs and the odds keep to the inside
// of their cells. So a number can only meet another number, and then the newer one is drawn.
import type { Cell, Hop } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';

/** `lane` is how far the arrow is moved from the line between the two cells' centres. */
export type PlacedHop = { index: number; lane: Cell; number?: Cell };

export const NUMBER_RADIUS = 0.15;

/** Older hops leave the board, and are read by stepping back. */
const MOST_HOPS = 8;
/** Hops that cross the same point share it out, the newest first. Two can carry a number. */
const LANES = [0.17, -0.17, 0.36, -0.36, 0.46, -0.46];
/** A stay's number goes on a side or a corner of its cell. */
const AROUND = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

const middleOf = ({ from, to }: Hop): Cell => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
const moved = (point: Cell, x: number, y: number): Cell => ({ x: point.x + x, y: point.y + y });
const touch = (a: Cell, b: Cell): boolean =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < 2.2 * NUMBER_RADIUS;

/** Where each hop and its number go, oldest first. A random hop is always drawn, since the words count them. */
export function layOutTrail(hops: readonly Hop[], strayed: readonly boolean[] = []): PlacedHop[] {
  const drawn = hops
    .map((hop, index) => ({ hop, index, middle: middleOf(hop) }))
    .filter(({ index }) => index >= hops.length - MOST_HOPS || strayed[index])
    .reverse();
  const numbers: Cell[] = [];
  const placed = drawn.flatMap(({ hop, index, middle }) => {
    const sharing = drawn.filter((other) => sameCell(middle, other.middle));
    const rank = sharing.findIndex((other) => other.index === index);
    if (rank >= LANES.length && !strayed[index]) return [];
    const aside = sharing.length > 1 ? (LANES[rank] ?? 0) : 0;
    const lane = hop.from.y === hop.to.y ? { x: 0, y: aside } : { x: aside, y: 0 };
    const onArrow = rank < 2 ? [moved(middle, lane.x, lane.y)] : [];
    const spots = sameCell(hop.from, hop.to)
      ? AROUND.map(([x, y]) => moved(middle, x / 2, y / 2))
      : onArrow;
    const number = spots.find((spot) => !numbers.some((taken) => touch(spot, taken)));
    if (number) numbers.push(number);
    return { index, lane, number };
  });
  return placed.reverse();
}
