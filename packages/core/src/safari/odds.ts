import type { Cell } from '../bug-buster/grid';
import { habitualCells, strayedHops, type Species } from '../bug-buster/habits';
import { oddsAfter, type CellOdds } from '../bug-buster/odds';
import { speciesToCome } from './chase';
import type { View } from './view';

/** How one species stands with the present bug's trail. */
export type Suspect = {
  readonly species: Species;
  /** It can still come, and no other species explains more of the hops. */
  readonly fits: boolean;
  /** It has come already. */
  readonly met: boolean;
  /** The first hop that went against its habit, counted from 1, and where it would have gone. */
  readonly broke?: { readonly hop: number; readonly from: Cell; readonly to: readonly Cell[] };
};

/** Each valid swat's true chance, from the hops seen and the species that have come. Empty once the safari is over. */
export function odds({ status, hops, bug, crumb, bugs, rules }: View): CellOdds[] {
  return status === 'playing'
    ? oddsAfter(hops, bug, crumb, { ...rules, species: speciesToCome(bugs, rules) })
    : [];
}

/** Which species still fit the present bug, and why the others do not. */
export function suspects({ hops, bugs, rules }: View): Suspect[] {
  const toCome = speciesToCome(bugs, rules);
  const countStrays = (species: Species): number =>
    strayedHops(species, hops, rules).filter(Boolean).length;
  const fewest = Math.min(...toCome.map(countStrays));
  return rules.species.map((species) => {
    const met = !toCome.includes(species);
    const index = strayedHops(species, hops, rules).indexOf(true);
    const hop = hops[index];
    const broke = hop && {
      hop: index + 1,
      from: hop.from,
      to: habitualCells(species, hop.from, hops.slice(0, index), hop.crumb, rules),
    };
    return { species, met, fits: !met && countStrays(species) === fewest, ...(broke && { broke }) };
  });
}
