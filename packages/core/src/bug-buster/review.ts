import { sameCell } from './grid';
import { strayedHops } from './habits';
import { likeliest, oddsAfter, type CellOdds } from './odds';
import type { View } from './view';

export type Review = {
  /** For each hop, the watched ones first: it went against the bug's habit. All false until the species is known. */
  readonly strayed: readonly boolean[];
  /** For each turn: the pick's chance at the time, the likeliest cell, and whether all cells were alike. */
  readonly picks: readonly {
    readonly chance: number;
    readonly best: CellOdds;
    readonly even: boolean;
  }[];
};

/** Tells good picks from lucky ones, and habit from whim. */
export function review({ watched, history, species, rules }: View): Review {
  const hops = [...watched, ...history];
  return {
    strayed: strayedHops(species, hops, rules),
    picks: history.map(({ from, crumb, pick }, turn) => {
      const cells = oddsAfter(hops.slice(0, watched.length + turn), from, crumb, rules);
      const best = likeliest(cells);
      return {
        best,
        chance: cells.find((cell) => sameCell(cell, pick))?.probability ?? 0,
        even: cells.every(({ probability }) => best.probability - probability < 1e-9),
      };
    }),
  };
}
