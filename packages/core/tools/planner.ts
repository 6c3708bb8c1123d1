import { scan, type Knowledge, type Scanner } from '../src/solver/scan';
import { createSearch, outcomes, solve, totalAfter, type Plan } from '../src/solver/search';
import { cheapest } from '../src/solver/shortlist';

export type Effort = {
  /** Guesses tried at each position. */
  width: number;
  /** With more codes than this, a narrow search first picks the few guesses worth a wide one. */
  heatsAbove?: number;
  /** The guesses that enter the heats, the width that they are tried at, and how many go through. */
  entrants?: number;
  heatWidth?: number;
  finalists?: number;
};

const lowestFirst = (a: Plan, b: Plan): number => a.total - b.total;

/** A slow, wide search. Its time grows as about the cube of the width, hence the heats. */
export function createPlanner(
  scanner: Scanner,
  largest: number,
  { width, heatsAbove = Infinity, entrants = 30, heatWidth = 2, finalists = 3 }: Effort,
): (known: Knowledge, turns: number) => Plan {
  const wide = createSearch(scanner, largest, width);
  const heat = createSearch(scanner, largest, heatWidth);

  function planFor(known: Knowledge, turns: number): Plan {
    if (known.codes.length <= heatsAbove) return solve(wide, known, turns);
    const followThrough = ({ guess }: Plan): Plan => ({
      guess,
      total: outcomes(scanner.space, known, guess).reduce(
        (sum, next) => sum + planFor(next, turns - 1).total,
        known.codes.length,
      ),
    });
    return scan(scanner, known, heat.estimates, cheapest(entrants))
      .map(({ guess }) => ({ guess, total: totalAfter(heat, known, guess, turns, Infinity) }))
      .filter(({ total }) => total < Infinity) // A guess that splits nothing would be followed for ever.
      .sort(lowestFirst)
      .slice(0, finalists)
      .map(followThrough)
      .sort(lowestFirst)[0]!;
  }
  return planFor;
}
