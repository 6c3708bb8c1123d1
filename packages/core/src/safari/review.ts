import { sameCell, type Hop } from '../bug-buster/grid';
import { likeliest, oddsAfter, type CellOdds } from '../bug-buster/odds';
import { catches, speciesToCome, type Move } from './chase';
import type { Rules } from './rules';
import type { View } from './view';

type Verdict = 'sound' | 'too-soon' | 'too-long' | 'wrong-cell' | 'unlucky';

/** One move, judged by what could be known after `hopsSeen` hops. `best` was the likeliest cell. */
export type ReviewedMove = {
  readonly hopsSeen: number;
  readonly best: CellOdds;
  readonly verdict: Verdict;
};

/** A choice this near the break-even chance is a matter of taste. */
const MARGIN = 0.1;
/** A swat counts as well aimed when it has at least this share of the likeliest cell's chance. */
const GOOD_SHARE = 0.8;

/** The chance at which a swat costs as much as one more watch, if the hop after that is known but for a random one. */
export function breakEven({ watchCost, missCost, randomness }: Rules): number {
  const laterRisk = randomness * missCost;
  return 1 - (watchCost + laterRisk) / (missCost + laterRisk);
}

function judge(move: Move, hop: Hop, cells: readonly CellOdds[], rules: Rules): Verdict {
  const best = likeliest(cells).probability;
  if (move === 'watch') return best > breakEven(rules) + MARGIN ? 'too-long' : 'sound';
  if (best < breakEven(rules) - MARGIN) return 'too-soon';
  const chance = cells.find((cell) => sameCell(cell, move))?.probability ?? 0;
  if (chance < GOOD_SHARE * best) return 'wrong-cell';
  return catches(move, hop) ? 'sound' : 'unlucky';
}

/** For each bug that is done with, a verdict on each move. */
export function review({ bugs, rules }: View): ReviewedMove[][] {
  return bugs.map(({ hops, moves }, index) => {
    const suspects = { ...rules, species: speciesToCome(bugs.slice(0, index), rules) };
    return moves.map((move, turn) => {
      const hopsSeen = turn + 1;
      const hop = hops[hopsSeen] as Hop;
      const cells = oddsAfter(hops.slice(0, hopsSeen), hop.from, hop.crumb, suspects);
      return { hopsSeen, best: likeliest(cells), verdict: judge(move, hop, cells, rules) };
    });
  });
}
