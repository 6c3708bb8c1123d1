// A supposition that can be watched. Pencil in the opposite of a fact, and apply every named pattern
// in rounds until counting shows a clash. Then work back from the clash, and keep only the links
// that it needs. All the open facts advance together, a round at a time, so short chains are met first.
import type { Fact } from '../fact';
import { clashesIn, type Seen } from './clash';
import type { NumberedTurn } from './from-two-turns';
import { holds, learn, opposite, type Known } from './known';
import {
  fewestFacts,
  firstOf,
  isConclusion,
  newOffers,
  sparestFirst,
  toStep,
  withImplied,
  type Found,
} from './offers';
import type { Meter } from './search';
import { needsCounting, type Clash, type Step, type Supposition } from './step';

const MOST_LINKS = 5;
/** A round costs about as much as this many steps of search, for each set of turns that it reads. */
const WORK_A_SET = 60;
/** Of the clashes that one round shows, this many are traced back. */
const MOST_TRACED = 3;
/** How many part-made chains the search link by link keeps. */
const BEAM = 60;

/** A link as it was found: `known` and `pencilled` are what there was at the start of its round. */
type Link = Found & { known: Known; pencilled: readonly Fact[] };

type Attempt = { fact: Fact; known: Known; pencilled: readonly Fact[]; links: readonly Link[] };

export type Ground = {
  known: Known;
  /** The facts that earlier steps have proved, in order. */
  stated: readonly Fact[];
  history: readonly NumberedTurn[];
  meter: Meter;
};

function offersAfter({ known }: Attempt, { history, meter }: Ground): Found[] {
  meter.work += WORK_A_SET * (1 + (history.length * (history.length + 1)) / 2);
  return [0, 1, 2].flatMap((size) => newOffers(known, history, size));
}

/** The attempt with one more link, which was found at `start`. It is the same attempt if the link adds nothing. */
function withLink(attempt: Attempt, found: Found, start: Attempt): Attempt {
  const proves: Fact[] = [];
  let { known } = attempt;
  for (const fact of found.proves) {
    // What goes against the pencil is left unsaid: its row will show the clash by a count.
    if (holds(known, fact) || holds(known, opposite(fact))) continue;
    proves.push(fact);
    known = learn(known, [fact]);
  }
  if (!proves.length) return attempt;
  const link = { ...found, proves, known: start.known, pencilled: start.pencilled };
  const pencilled = [...attempt.pencilled, ...proves];
  return { fact: attempt.fact, known, pencilled, links: [...attempt.links, link] };
}

/** What the row's count would be at best, for `Supposition`'s older fields. */
function countsOf({ kind, turn, symbols }: Seen): Pick<Supposition, 'of' | 'counts'> {
  if (!turn) return { of: 'both', counts: [] };
  const { length } = turn.guess;
  const common = turn.exact + turn.misplaced;
  const between = (least: number, most: number): number[] =>
    Array.from({ length: Math.max(0, most - least + 1) }, (_, step) => least + step);
  const isMany = kind.startsWith('too-many');
  const counted = (most: number): number[] =>
    isMany ? between(symbols.length, most) : between(0, symbols.length);
  if (kind.endsWith('correct')) return { of: 'symbols', counts: counted(length) };
  if (kind.endsWith('others'))
    return {
      of: 'symbols',
      counts: counted(length)
        .map((others) => length - others)
        .reverse(),
    };
  if (kind.endsWith('misplaced'))
    return {
      of: 'both',
      counts: counted(common)
        .map((strays) => common - strays)
        .reverse(),
    };
  return { of: 'places', counts: counted(length) };
}

function traceBack({ fact, pencilled, links }: Attempt, seen: Seen, ground: Ground): Step {
  const { known, stated } = ground;
  // What is only in pencil goes first, since each such fact that is kept needs a link.
  const usable = (marks: readonly Fact[]): Fact[] => [
    ...marks.toReversed(),
    ...sparestFirst(stated),
  ];
  const turns = seen.turn ? [seen.turn] : [];
  const { uses, shown } = fewestFacts(known.rules, usable(pencilled), seen, (fewer) =>
    firstOf(clashesIn(fewer, turns), ({ kind }) => kind === seen.kind),
  );
  const { turn, ...counted } = shown;
  const clash: Clash = { ...counted, ...(turn && { turn: turn.number }), uses };

  const needed = new Set(uses);
  const chain: Step[] = [];
  for (const link of links.toReversed()) {
    const proves = link.proves.filter((proved) => needed.has(proved));
    if (!proves.length) continue;
    const step = toStep(link.known, usable(link.pencilled), { ...link, proves });
    step.uses?.forEach((used) => needed.add(used));
    chain.unshift(step);
  }

  const read = [...chain.flatMap((link) => link.turns), ...turns.map(({ number }) => number)];
  const then = chain.flatMap((link) => link.proves);
  return {
    facts: withImplied(known, [fact]),
    proves: [fact],
    turns: [...new Set(read)].sort((a, b) => a - b),
    uses: stated.filter((earlier) => needed.has(earlier)),
    reason: {
      pattern: 'suppose',
      then,
      ...(turn && { turn: turn.number }),
      ...countsOf(shown),
      chain,
      clash,
    },
  };
}

const linksOf = ({ reason }: Step): number => (reason as Supposition).chain?.length ?? 0;

/** Counts over two rows, and a row with too few pegs that can move, are the hardest things to see. */
function hardPartsOf({ reason }: Step): number {
  const { chain = [], clash } = reason as Supposition;
  return chain.filter(needsCounting).length + Number(clash?.kind === 'too-few-misplaced');
}

/** A conclusion is worth a link or so more than a ruled-out place, and fewer facts to recall break ties. */
const effortOf = (step: Step): number =>
  linksOf(step) +
  hardPartsOf(step) * 0.75 +
  (step.proves.some(isConclusion) ? 0 : 1.5) +
  (step.uses?.length ?? 0) / 10;

function begin(fact: Fact, { known }: Ground): Attempt {
  const pencilled = [opposite(fact)];
  return { fact, pencilled, known: learn(known, pencilled), links: [] };
}

/** Rounds take the first way to each fact, which may be the long way. This tries the links one at a time. */
function linkByLink(fact: Fact, ground: Ground, limit: number): Step | undefined {
  let attempts = [begin(fact, ground)];
  for (let links = 1; links <= MOST_LINKS; links++) {
    const next = new Map<string, Attempt>();
    for (const attempt of attempts) {
      if (ground.meter.work > limit) return undefined;
      for (const found of offersAfter(attempt, ground)) {
        const longer = withLink(attempt, found, attempt);
        const { holes, present, placed, absent } = longer.known;
        const state = [holes, present, placed, absent].join();
        if (longer === attempt || next.has(state)) continue;
        next.set(state, longer);
        const [seen] = clashesIn(longer.known, ground.history);
        if (seen) return traceBack(longer, seen, ground);
      }
    }
    const worth = ({ pencilled }: Attempt): number =>
      pencilled.length + 3 * pencilled.filter(isConclusion).length;
    attempts = [...next.values()].sort((a, b) => worth(b) - worth(a)).slice(0, BEAM);
  }
  return undefined;
}

/** The easiest of these facts to show by a chain of at most `MOST_LINKS`, if there is one within the work allowed. */
export function bestChain(
  facts: readonly Fact[],
  ground: Ground,
  limit: number,
  isWanted?: (step: Step) => boolean,
): Step | undefined {
  let attempts = facts.map((fact) => begin(fact, ground));
  let best: Step | undefined;
  const tooLong: Step[] = [];

  for (let round = 0; round <= MOST_LINKS && attempts.length; round++) {
    attempts = attempts.flatMap((start) => {
      const least = round + (isConclusion(start.fact) ? 0 : 1.5);
      if (ground.meter.work > limit || (best && least >= effortOf(best))) return [];
      const offers = round ? offersAfter(start, ground) : [];
      const attempt = offers.reduce((before, found) => withLink(before, found, start), start);
      if (round && attempt === start) return [];

      const clashes = [...clashesIn(attempt.known, ground.history)].slice(0, MOST_TRACED);
      const [step] = clashes
        .map((seen) => traceBack(attempt, seen, ground))
        .sort((a, b) => effortOf(a) - effortOf(b));
      if (!step) return attempt;
      ground.meter.work +=
        WORK_A_SET * (round + 1) * (ground.stated.length + attempt.pencilled.length);
      if (linksOf(step) > MOST_LINKS) tooLong.push(step);
      else if ((!best || effortOf(step) < effortOf(best)) && isWanted?.(step) !== false)
        best = step;
      return [];
    });
  }
  for (const { proves } of tooLong.sort((a, b) => effortOf(a) - effortOf(b))) {
    const step = best ?? linkByLink(proves[0]!, ground, limit);
    if (step && isWanted?.(step) !== false) return step;
  }
  return best;
}
