// A trail is one line through the centres of the cells. Each stop carries the number of the hop
// that last ended there, but for the bug's own cell and the crumbs'.
import type { Cell, Hop } from '@games/core/bug-buster';
import { sameCell } from '@games/core/internal';

/** `bend` is how far the hop's middle lies to its left, in cells. */
export type PlacedHop = { hop: Hop; index: number; bend: number; isNumbered: boolean };

/** Older hops leave the board, and are read by stepping back. */
const MOST_HOPS = 8;
const BEND = 0.16;

const joins = ({ from, to }: Hop, a: Cell, b: Cell): boolean =>
  sameCell(from, a) && sameCell(to, b);

/** Where the last crumb was eaten, unless the bug or a new crumb is there. */
export function eatenCrumb(hops: readonly Hop[], crumb?: Cell): Cell | undefined {
  const eaten = hops.filter((hop) => sameCell(hop.to, hop.crumb)).at(-1)?.to;
  const isHidden = [crumb, hops.at(-1)?.to].some((cell) => eaten && sameCell(eaten, cell));
  return isHidden ? undefined : eaten;
}

/** The hops to draw, oldest first. They go back to the first random one, since the words count those. */
export function layOutTrail(
  hops: readonly Hop[],
  strayed: readonly boolean[] = [],
  crumb?: Cell,
): PlacedHop[] {
  const drawn = hops
    .map((hop, index) => ({ hop, index }))
    .filter(
      ({ index }) => index >= hops.length - MOST_HOPS || strayed.slice(0, index + 1).includes(true),
    );
  const crumbs = [crumb, eatenCrumb(hops, crumb)];
  return drawn.map(({ hop, index }) => {
    const { from, to } = hop;
    const doublesBack = drawn.some((other) => joins(other.hop, to, from));
    // A solid line on the same course would hide the dots.
    const isCovered =
      strayed[index] && drawn.some((other) => !strayed[other.index] && joins(other.hop, from, to));
    const isRevisited = hops.slice(index + 1).some((later) => sameCell(later.to, to));
    return {
      hop,
      index,
      bend: isCovered ? 2 * BEND : doublesBack ? BEND : 0,
      isNumbered:
        index < hops.length - 1 && !isRevisited && !crumbs.some((cell) => sameCell(to, cell)),
    };
  });
}
