// Named patterns come first, those that reach a conclusion before those that only rule out places.
// When none helps, the shortest supposition that can be watched does.
import type { Turn } from '../../mastermind/game';
import type { Rules } from '../../mastermind/rules';
import type { Fact } from '../fact';
import { bestChain, type Ground } from './chain';
import {
  allSymbols,
  holds,
  knowsMore,
  learn,
  nothingKnown,
  opposite,
  placesOf,
  type Known,
} from './known';
import { leapFrom } from './leap';
import { isConclusion, newOffers, sparestFirst, toStep, type Found } from './offers';
import type { Meter } from './search';
import { settle } from './settle';
import { isToldFactByFact, type Step } from './step';

/** The work that the search for one chain may do, which is about half a second. */
export const MOST_CHAIN_WORK = 1_500_000;

export function groundFor(rules: Rules, history: readonly Turn[]): Ground {
  const numbered = history.map((turn, index) => ({ ...turn, number: index + 1 }));
  return { known: nothingKnown(rules), stated: [], history: numbered, meter: { work: 0 } };
}

export function after(ground: Ground, { proves }: Step): Ground {
  return { ...ground, known: learn(ground.known, proves), stated: [...ground.stated, ...proves] };
}

function byPattern({ known, stated, history }: Ground): Step | undefined {
  const conclusionsIn = ({ proves }: Found): number => proves.filter(isConclusion).length;
  let rulesOut: Found | undefined;
  for (const size of [0, 1, 2]) {
    const offers = newOffers(known, history, size);
    const [richest] = offers.toSorted((a, b) => conclusionsIn(b) - conclusionsIn(a));
    if (richest && conclusionsIn(richest)) return toStep(known, sparestFirst(stated), richest);
    rulesOut ??= richest;
  }
  if (!rulesOut) return undefined;
  const { reason, proves } = rulesOut;
  const found = { ...rulesOut, proves: isToldFactByFact({ reason }) ? proves.slice(0, 1) : proves };
  return toStep(known, sparestFirst(stated), found);
}

export function openFacts(known: Known): Fact[] {
  const facts = allSymbols(known).flatMap((symbol): Fact[] => [
    { kind: 'present', symbol },
    ...placesOf(known).map((place): Fact => ({ kind: 'at', symbol, place })),
  ]);
  return facts
    .filter((fact) => !holds(known, fact) && !holds(known, opposite(fact)))
    .flatMap((fact) => [fact, opposite(fact)]);
}

/** The next step whose whole reason can be shown. Only facts that `mayHold` are supposed against. */
export function nextShown(
  ground: Ground,
  mayHold: (fact: Fact) => boolean,
  meter: Meter = { work: 0 },
  limit = MOST_CHAIN_WORK,
): Step | undefined {
  return (
    byPattern(ground) ??
    bestChain(openFacts(ground.known).filter(mayHold), { ...ground, meter }, limit)
  );
}

/** Takes a position that some code fits. */
export function stepsFor(rules: Rules, history: readonly Turn[]): Step[] {
  let ground = groundFor(rules, history);
  const goal = settle(ground.known, history, ground.meter)!;
  const steps: Step[] = [];
  while (knowsMore(ground.known, goal)) {
    const step = nextShown(ground, (fact) => holds(goal, fact)) ?? leapFrom(ground);
    steps.push(step);
    ground = after(ground, step);
  }
  return steps;
}
