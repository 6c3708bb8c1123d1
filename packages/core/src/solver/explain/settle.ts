import type { Code } from '../../mastermind/code';
import type { Turn } from '../../mastermind/game';
import type { Rules } from '../../mastermind/rules';
import type { Fact } from '../fact';
import { factsIn, nothingKnown, type Known } from './known';
import { eachArrangement, eachBag, findCodes, twinsOf, type Meter } from './search';

/** A turn with no symbol in its place rules those places out, with no need to search every bag for a witness. */
function openHoles(known: Known, turns: readonly Turn[]): number[] {
  const holes = [...known.holes];
  for (const { guess, exact } of turns) {
    if (exact === 0) guess.forEach((symbol, hole) => (holes[symbol]! &= ~(1 << hole)));
  }
  return holes;
}

/**
 * All that follows from the notes and these turns, or undefined if no code fits. Whatever is not
 * settled has a witness, a code that shows the opposite, so this looks for those and for no others.
 */
export function settle(
  known: Known,
  turns: readonly Turn[],
  meter: Meter = { work: 0 },
): Known | undefined {
  const { length } = known.rules;
  const open = openHoles(known, turns);
  const twins = twinsOf(known, turns);
  // Twins share their witnesses, which are kept under the first of them.
  const heads: number[] = [];
  twins.forEach((twin, symbol) => heads.push(heads[twin] ?? symbol));
  const seenAt = known.holes.map(() => 0);
  const seenWithout = known.holes.map(() => false);

  function witness(code: Code): boolean {
    code.forEach((symbol, hole) => (seenAt[heads[symbol]!]! |= 1 << hole));
    heads.forEach((head, symbol) => (seenWithout[head] ||= !code.includes(symbol)));
    return true;
  }

  const unseenAt = (symbol: number): number => open[symbol]! & ~seenAt[heads[symbol]!]!;
  const mayBeMissing = (symbol: number): boolean =>
    !known.present[symbol] && !seenWithout[heads[symbol]!];

  eachBag(known, turns, twins, meter, (bag) => {
    const couldTeach = bag.some((count, symbol) =>
      count ? unseenAt(symbol) : mayBeMissing(symbol),
    );
    if (!couldTeach || !eachArrangement(bag, open, length, turns, meter, witness)) return false;
    bag.forEach((count, symbol) => {
      for (let bit = 1; count && bit <= unseenAt(symbol); bit <<= 1) {
        if (!(unseenAt(symbol) & bit)) continue;
        const forced = open.map((mask, other) =>
          other !== symbol ? mask & ~bit : count > 1 ? mask : bit,
        );
        eachArrangement(bag, forced, length, turns, meter, witness);
      }
    });
    return heads.every((_, symbol) => !unseenAt(symbol) && !mayBeMissing(symbol));
  });

  if (!seenAt.some(Boolean)) return undefined;
  const holes = heads.map((head) => seenAt[head]!);
  const placed = holes.map((mask, symbol) =>
    holes.reduce((own, other, rival) => (rival === symbol ? own : own & ~other), mask),
  );
  const present = heads.map((head) => !seenWithout[head]);
  return { ...known, holes, placed, present, absent: holes.map((mask) => !mask) };
}

/** What is true of every code that fits, on a board of any size. Undefined if none does. */
export function settledFacts(rules: Rules, history: readonly Turn[]): Fact[] | undefined {
  const known = settle(nothingKnown(rules), history);
  return known && factsIn(known);
}

export function someCode(rules: Rules, history: readonly Turn[]): Code | undefined {
  return findCodes(nothingKnown(rules), history, 1)[0];
}
