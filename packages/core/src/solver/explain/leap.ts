// The last resort, where no chain shows anything more. The method is Demystify's (Espasa, Gent and
// others, 2021): take the smallest set of clues that forces something new.
import type { Fact } from '../fact';
import type { Ground } from './chain';
import type { NumberedTurn } from './from-two-turns';
import { knowsMore, learn, newFacts, opposite } from './known';
import { fewestFacts, sparestFirst, withImplied } from './offers';
import { findCodes } from './search';
import { settle } from './settle';
import type { Step } from './step';
import { subsets } from './subsets';
import { suppose } from './suppose';

type Leap = { fact: Fact; turns: readonly NumberedTurn[] };

/** After this much work, about half a second, sets of turns are pared down and not searched. */
const MOST_WORK = 6_000_000;

/** Whether a symbol is in is a shorter leap than where it is. */
const LENGTHS: Record<Fact['kind'], number> = { present: 0, absent: 0, at: 1, 'not-at': 2 };

function shortestLeap(
  { known, meter }: Ground,
  sets: Iterable<NumberedTurn[]>,
  limit: number,
): Leap | undefined {
  let best: Leap | undefined;
  for (const turns of sets) {
    if (meter.work > limit || (best && !LENGTHS[best.fact.kind])) break;
    for (const fact of newFacts(known, settle(known, turns, meter)!))
      if (!best || LENGTHS[fact.kind] < LENGTHS[best.fact.kind]) best = { fact, turns };
  }
  return best;
}

/** Drops each turn that something new can be learnt without. */
function pared({ known, history, meter }: Ground): NumberedTurn[] {
  return history.reduce(
    (kept, turn) => {
      const without = kept.filter((other) => other !== turn);
      return knowsMore(known, settle(known, without, meter)!) ? without : kept;
    },
    [...history],
  );
}

function findLeap(ground: Ground): Leap {
  for (let size = 0; size <= ground.history.length; size++) {
    const leap = shortestLeap(ground, subsets(ground.history, size), MOST_WORK);
    if (leap) return leap;
  }
  return shortestLeap(ground, [pared(ground)], Infinity)!;
}

/** A supposition with no chain. There must be something left to settle. */
export function leapFrom(ground: Ground): Step {
  const { known, stated, meter } = ground;
  const { fact, turns } = findLeap(ground);
  const { uses } = fewestFacts(known.rules, sparestFirst(stated), true, (fewer) => {
    if (meter.work > MOST_WORK) return undefined;
    return findCodes(learn(fewer, [opposite(fact)]), turns, 1, meter).length ? undefined : true;
  });
  return {
    facts: withImplied(known, [fact]),
    proves: [fact],
    turns: turns.map(({ number }) => number),
    uses,
    reason: suppose(known, fact, turns, meter),
  };
}
