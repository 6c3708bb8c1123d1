import { reachableFrom, sameCell, type Cell, type Grid, type Hop } from './grid';
import { habitualCells, type Species } from './habits';
import type { Rules } from './rules';
import type { View } from './view';

export type CellOdds = Cell & { readonly probability: number };

type Suspects = Grid & Pick<Rules, 'species' | 'randomness'>;

/** The chance that a bug of this species makes `hop` after the hops `earlier`. */
function chanceOf(species: Species, hop: Hop, earlier: readonly Hop[], rules: Suspects): number {
  const atRandom = 1 / reachableFrom(hop.from, rules).length;
  const wanted = habitualCells(species, hop.from, earlier, hop.crumb, rules);
  const byHabit = wanted.length
    ? wanted.filter((cell) => sameCell(cell, hop.to)).length / wanted.length
    : atRandom;
  return rules.randomness * atRandom + (1 - rules.randomness) * byHabit;
}

/** Bayes' rule: each species counts for as much as it would have made the hops seen. */
export function oddsAfter(
  hops: readonly Hop[],
  from: Cell,
  crumb: Cell | undefined,
  rules: Suspects,
): CellOdds[] {
  const suspects = rules.species.map((species) => ({
    species,
    weight: hops.reduce(
      (product, hop, index) => product * chanceOf(species, hop, hops.slice(0, index), rules),
      1,
    ),
  }));
  const total = suspects.reduce((sum, { weight }) => sum + weight, 0);
  const cells = reachableFrom(from, rules);
  return cells.map((to) => ({
    ...to,
    probability: total
      ? suspects.reduce(
          (sum, { species, weight }) =>
            sum + weight * chanceOf(species, { from, to, crumb }, hops, rules),
          0,
        ) / total
      : 1 / cells.length,
  }));
}

export function likeliest(cells: readonly CellOdds[]): CellOdds {
  return cells.reduce((kept, cell) => (cell.probability > kept.probability ? cell : kept));
}

/** Each valid pick's true chance, from what the player has seen. Empty once the game is over. */
export function odds({ status, watched, history, bug, crumb, rules }: View): CellOdds[] {
  return status === 'playing' ? oddsAfter([...watched, ...history], bug, crumb, rules) : [];
}
