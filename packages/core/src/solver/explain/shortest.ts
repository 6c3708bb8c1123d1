// The shortest way from what the player knows to something that they could have missed. Patterns are
// applied in rounds, and each way is traced back from its aim, so it holds only what the aim needs.
import type { Fact } from '../fact';
import { bestChain, type Ground } from './chain';
import { holds, learn } from './known';
import { countMoves } from './moves';
import { isConclusion, newOffers, sparestFirst, toStep, type Found } from './offers';
import { isToldFactByFact, type Step } from './step';
import { MOST_CHAIN_WORK, openFacts } from './steps';

/** A reason with more moves than this gives way to a shorter one, or to a guess. */
const MOST_MOVES = 6;

/** Steps that end on their aim. */
type Way = readonly Step[];

/** A pattern, with the ground that it was found on. It becomes a step only if a way needs it. */
type Link = Found & { ground: Ground };

const movesIn = (way: Way): number => way.reduce((sum, step) => sum + countMoves(step), 0);

export const isShort = (way: Way): boolean => movesIn(way) <= MOST_MOVES;

/** These leave the player to work out where each peg of the row could go. */
const DENSE = ['must-be-misplaced', 'cannot-be-misplaced', 'copy-elsewhere'];

/** Moves count most, then rows to read and facts to recall. Learning more at once breaks ties. */
function effortOf(way: Way): number {
  const strain = ({ reason, turns, uses = [] }: Step): number =>
    (DENSE.includes(reason.pattern) ? 1.5 : 0) +
    Math.max(0, turns.length - 1) / 2 +
    uses.length / 10;
  const learnt = way.at(-1)!.proves.filter(isConclusion).length;
  return way.reduce((sum, step) => sum + strain(step), movesIn(way)) - learnt / 20;
}

const easiest = (ways: readonly Way[]): Way | undefined =>
  ways.toSorted((a, b) => effortOf(a) - effortOf(b))[0];

/** It only reads a row's answer aloud: nothing in place, nothing correct or everything correct. */
export function restatesRow({ reason, turns: [row, other] }: Found): boolean {
  if (!row || other) return false;
  const correct = row.exact + row.misplaced;
  if (reason.pattern === 'none-placed' || !correct) return true;
  return correct === row.guess.length && reason.pattern === 'rest-are-right';
}

const stepOf = ({ ground, ...found }: Link, proves: Fact[]): Step =>
  toStep(ground.known, sparestFirst(ground.stated), { ...found, proves });

function wayTo(aim: Step, links: readonly Link[]): Way {
  const needed = new Set(aim.uses);
  const way = [aim];
  for (const link of links.toReversed()) {
    const proves = link.proves.filter((fact) => needed.has(fact));
    if (!proves.length) continue;
    const step = stepOf(link, proves);
    step.uses?.forEach((fact) => needed.add(fact));
    way.unshift(step);
  }
  return way;
}

/** The easiest way to a conclusion that `isAim`, with all else that patterns showed in looking for it. */
export function byPatterns(
  start: Ground,
  isAim: (found: Found) => boolean,
): { way?: Way; links: Link[]; ground: Ground } {
  const links: Link[] = [];
  let ground = start;
  let way: Way | undefined;
  for (let round = 1; !way || effortOf(way) > round; round++) {
    const before = ground;
    const offers = [0, 1, 2].flatMap((size) => newOffers(before.known, before.history, size));
    const aims = offers.filter((found) => found.proves.some(isConclusion) && isAim(found));
    const ways = aims.map((found) =>
      wayTo(stepOf({ ...found, ground: before }, found.proves.filter(isConclusion)), links),
    );
    way = easiest(way ? [way, ...ways] : ways);

    // Where two patterns show one fact, the row that says it outright is the one to cite.
    const means = offers.filter((found) => !aims.includes(found));
    for (const found of means.sort((a, b) => Number(restatesRow(b)) - Number(restatesRow(a)))) {
      const { known, stated } = ground;
      const proves = found.proves.filter((fact) => !holds(known, fact));
      if (!proves.length) continue;
      links.push({ ...found, proves, ground: before });
      ground = { ...ground, known: learn(known, proves), stated: [...stated, ...proves] };
    }
    if (ground === before) break;
  }
  return { way, links, ground };
}

/**
 * A conclusion if one is near, and otherwise a place that is ruled out. Only a puzzle, which has
 * no guess to offer, gets a way that is not short. Only facts that `mayHold` are supposed against.
 */
export function shortestWay(
  start: Ground,
  mayHold: (fact: Fact) => boolean,
  isPuzzle?: boolean,
): Way | undefined {
  // Crossing out a row with nothing correct is how a puzzle is begun.
  const { way, links, ground } = byPatterns(start, (found) => !!isPuzzle || !restatesRow(found));
  if (way && isShort(way)) return way;

  const open = openFacts(ground.known).filter(mayHold);
  function supposing(facts: readonly Fact[], isWanted: (way: Way) => boolean): Way | undefined {
    const fresh = { ...ground, meter: { work: 0 } };
    // The two searches for a short way share one chain's work.
    const limit = MOST_CHAIN_WORK / (isWanted === isShort ? 2 : 1);
    const step = bestChain(facts, fresh, limit, (aim) => isWanted(wayTo(aim, links)));
    return step && wayTo(step, links);
  }
  function rulingOut(): Way | undefined {
    const ways = links
      .filter((link) => !restatesRow(link))
      .map((link) =>
        wayTo(stepOf(link, isToldFactByFact(link) ? link.proves.slice(0, 1) : link.proves), links),
      );
    return easiest(ways.filter(isShort));
  }
  const places = open.filter((fact) => !isConclusion(fact));
  return (
    supposing(open.filter(isConclusion), isShort) ??
    rulingOut() ??
    supposing(places, isShort) ??
    (isPuzzle ? (way ?? supposing(open, () => true)) : undefined)
  );
}
