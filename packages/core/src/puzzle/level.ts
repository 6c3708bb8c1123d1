import type { Turn } from '../mastermind/game';
import type { Rules } from '../mastermind/rules';
import { popcount } from '../solver/space';
import { knowsMore, nothingKnown, type Known } from '../solver/explain/known';
import type { Meter } from '../solver/explain/search';
import { settle } from '../solver/explain/settle';
import { subsets } from '../solver/explain/subsets';

const isSolved = ({ holes, rules }: Known): boolean =>
  holes.reduce((sum, mask) => sum + popcount(mask), 0) === rules.length;

/** The most turns that any step must combine, or undefined if that is more than `most`. One code must fit. */
export function levelOf(
  rules: Rules,
  clues: readonly Turn[],
  most: number,
  meter?: Meter,
): number | undefined {
  let known = nothingKnown(rules);
  // What is learnt never hurts, so the order of the steps does not matter.
  for (let level = 1; level <= Math.min(most, clues.length); level++) {
    for (let before; !before || knowsMore(before, known);) {
      before = known;
      for (const turns of subsets(clues, level)) {
        known = settle(known, turns, meter) ?? known;
        if (isSolved(known)) return level;
      }
    }
  }
  return undefined;
}
