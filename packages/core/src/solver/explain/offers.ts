import type { Rules } from '../../mastermind/rules';
import type { Fact } from '../fact';
import { fromNotes } from './from-notes';
import { fromOneTurn } from './from-one-turn';
import { fromTwoTurns, type NumberedTurn } from './from-two-turns';
import { holds, learn, newFacts, nothingKnown, type Known } from './known';
import type { Offer, Step } from './step';
import { subsets } from './subsets';

/** A named pattern that applies, with the turns that it reads. */
export type Found = Offer & { turns: readonly NumberedTurn[] };

const placeOf = (fact: Fact): number => ('place' in fact ? fact.place : 0);

export const sameFact = (one: Fact, other: Fact): boolean =>
  one.symbol === other.symbol && one.kind === other.kind && placeOf(one) === placeOf(other);

/** That a symbol is in, out or here. Ruling a place out is only a means to one of these. */
export const isConclusion = ({ kind }: Fact): boolean => kind !== 'not-at';

function offersOf(known: Known, [one, other]: readonly NumberedTurn[]): Iterable<Offer> {
  if (!one) return fromNotes(known);
  return other ? fromTwoTurns(known, one, other) : fromOneTurn(known, one);
}

/** Every pattern that reads this many turns and has something new to say. */
export function newOffers(known: Known, history: readonly NumberedTurn[], size: number): Found[] {
  const found: Found[] = [];
  for (const turns of subsets(history, size)) {
    for (const { reason, proves } of offersOf(known, turns)) {
      const news = proves.filter((fact) => !holds(known, fact));
      if (news.length) found.push({ reason, turns, proves: news });
    }
  }
  return found;
}

/** As `find`, without making the items that come after. */
export function firstOf<Item>(
  items: Iterable<Item>,
  isWanted: (item: Item) => boolean,
): Item | undefined {
  for (const item of items) if (isWanted(item)) return item;
  return undefined;
}

/** Drops each fact, in order, that `show` can do without. It gives what is left, and what was last shown. */
export function fewestFacts<Shown>(
  rules: Rules,
  facts: readonly Fact[],
  whole: Shown,
  show: (known: Known) => Shown | undefined,
): { uses: Fact[]; shown: Shown } {
  const blank = nothingKnown(rules);
  let [uses, shown] = [[...facts], whole];
  // One pass can leave a fact that only mattered while another, since dropped, was there.
  for (let before = Infinity; uses.length < before;) {
    before = uses.length;
    for (const spare of uses) {
      const without = uses.filter((fact) => fact !== spare);
      const still = show(learn(blank, without));
      if (still) [uses, shown] = [without, still];
    }
  }
  return { uses: uses.reverse(), shown };
}

/** The order in which to try doing without facts: ruled-out places, and then the latest. */
export function sparestFirst(facts: readonly Fact[]): Fact[] {
  const latestFirst = facts.toReversed();
  return [
    ...latestFirst.filter((fact) => !isConclusion(fact)),
    ...latestFirst.filter(isConclusion),
  ];
}

/** A pattern as a step that stands alone. `stated` are the facts that it may use, the sparest first. */
export function toStep(known: Known, stated: readonly Fact[], found: Found): Step {
  const { proves, turns } = found;
  const isSame = ({ reason, proves: offered }: Offer): boolean =>
    reason.pattern === found.reason.pattern &&
    proves.every((fact) => offered.some((other) => sameFact(fact, other)));
  const { uses, shown } = fewestFacts<Offer>(known.rules, stated, found, (fewer) =>
    firstOf(offersOf(fewer, turns), isSame),
  );
  return {
    facts: withImplied(known, proves),
    proves,
    turns: turns.map(({ number }) => number),
    uses,
    reason: shown.reason,
  };
}

/** The facts, and then those that go without saying once they are known. */
export function withImplied(known: Known, proves: readonly Fact[]): Fact[] {
  const implied = newFacts(known, learn(known, proves));
  return [...proves, ...implied.filter((fact) => !proves.some((other) => sameFact(fact, other)))];
}
