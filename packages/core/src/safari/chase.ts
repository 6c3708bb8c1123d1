import { sameCell, type Cell, type Hop } from '../bug-buster/grid';
import type { Species } from '../bug-buster/habits';
import { BUG_WORTH, type Rules } from './rules';

/** Watch another hop, or swat a cell. */
export type Move = 'watch' | Cell;

/** One bug's part of a safari. */
export type Chase = {
  readonly species: Species;
  readonly start: Cell;
  readonly crumb?: Cell;
  /** The free first hop, then one for each move. */
  readonly hops: readonly Hop[];
  readonly moves: readonly Move[];
};

type Played = Pick<Chase, 'hops' | 'moves'>;

export function catches(move: Move | undefined, hop: Hop | undefined): boolean {
  return typeof move === 'object' && sameCell(move, hop?.to);
}

export function isCaught({ hops, moves }: Played): boolean {
  return catches(moves.at(-1), hops[moves.length]);
}

/** What is left of the bug's points. */
export function worthOf(chase: Played, { watchCost, missCost }: Rules): number {
  const paidFor = isCaught(chase) ? chase.moves.slice(0, -1) : chase.moves;
  const spent = paidFor.reduce((sum, move) => sum + (move === 'watch' ? watchCost : missCost), 0);
  return Math.max(0, BUG_WORTH - spent);
}

export function isOver(chase: Played, rules: Rules): boolean {
  return isCaught(chase) || worthOf(chase, rules) === 0;
}

/** The species that can come after these bugs. */
export function speciesToCome(
  earlier: readonly { species: Species }[],
  { species }: Rules,
): Species[] {
  const thisRound = earlier.slice(earlier.length - (earlier.length % species.length));
  return species.filter((name) => !thisRound.some((bug) => bug.species === name));
}
