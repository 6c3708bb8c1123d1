// What judging by the odds earns on the bugs that a player met. The judge knows only what a player
// would, and swats the likeliest cell once it passes the break-even chance. Hops do not depend on
// moves, so it is played on the very hops that were seen. Where it would have stayed with a bug for
// longer than the player did, each further hop is weighed by that species' true chance of making it.
import { sameCell, type Cell, type Hop } from '../bug-buster/grid';
import { dropCrumb } from '../bug-buster/hop';
import { likeliest, oddsAfter } from '../bug-buster/odds';
import { seededDraw } from '../random';
import { speciesToCome, type Chase } from './chase';
import { breakEven } from './review';
import { BUG_WORTH, type Rules } from './rules';
import { bugsMet, type View } from './view';

/** A trail less likely than this ends with one last swat, which bounds the work under any rules. */
const LEAST_CHANCE = 0.001;

function parOf(chase: Chase, rules: Rules): number {
  const truth = { ...rules, species: [chase.species] };

  function crumbAfter(hops: readonly Hop[], { to, crumb }: Hop): Cell | undefined {
    if (hops.length <= chase.hops.length) return (chase.hops[hops.length] ?? chase).crumb;
    return sameCell(to, crumb) ? dropCrumb(to, rules, seededDraw('par')) : crumb;
  }

  function earned(hops: readonly Hop[], worth: number, chance: number): number {
    const last = hops.at(-1);
    if (!last || worth <= 0) return 0;
    const [from, crumb] = [last.to, crumbAfter(hops, last)];
    const best = likeliest(oddsAfter(hops, from, crumb, rules));
    const isLast = chance < LEAST_CHANCE;
    const swats = isLast || best.probability > breakEven(rules);
    const left = isLast ? 0 : worth - (swats ? rules.missCost : rules.watchCost);
    const seen = chase.hops[hops.length];
    const landings = seen ? [{ ...seen.to, probability: 1 }] : oddsAfter(hops, from, crumb, truth);
    return landings.reduce((sum, { probability, ...to }) => {
      if (swats && sameCell(to, best)) return sum + probability * worth;
      const next = [...hops, { from, to, crumb }];
      return probability ? sum + probability * earned(next, left, chance * probability) : sum;
    }, 0);
  }

  return earned(chase.hops.slice(0, 1), BUG_WORTH, 1);
}

/** The judge's points for each bug met, rounded. */
export function par(view: View): number[] {
  const { rules, bugs } = view;
  return bugsMet(view).map((bug, index) =>
    Math.round(parOf(bug, { ...rules, species: speciesToCome(bugs.slice(0, index), rules) })),
  );
}
