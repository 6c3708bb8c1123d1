// The method is Demystify's (Espasa, Gent and others, 2021): at each step, take the smallest set of
// clues that forces something new. Among those, a pattern that people know by name comes first.
import type { Turn } from '../../mastermind/game';
import type { Rules } from '../../mastermind/rules';
import type { Fact } from '../fact';
import { fromNotes } from './from-notes';
import { fromOneTurn } from './from-one-turn';
import { fromTwoTurns, type NumberedTurn } from './from-two-turns';
import { holds, knowsMore, learn, newFacts, nothingKnown, type Known } from './known';
import type { Meter } from './search';
import { settle } from './settle';
import type { Offer, Step } from './step';
import { subsets } from './subsets';
import { suppose } from './suppose';

type Found = Offer & { turns: readonly NumberedTurn[] };

/** After this much work, about half a second, sets of three turns or more are pared down and not searched. */
const MOST_WORK = 6_000_000;

const INTEREST: Record<Fact['kind'], number> = { at: 0, present: 1, absent: 1, 'not-at': 2 };
const interestOf = ({ kind }: Fact): number => INTEREST[kind];

function offersOf(known: Known, [one, other, third]: readonly NumberedTurn[]): Iterable<Offer> {
  if (third) return [];
  if (!one) return fromNotes(known);
  return other ? fromTwoTurns(known, one, other) : fromOneTurn(known, one);
}

function byPattern(
  known: Known,
  history: readonly NumberedTurn[],
  size: number,
): Found | undefined {
  const found = [...subsets(history, size)].flatMap((turns) =>
    [...offersOf(known, turns)].map((offer) => ({
      ...offer,
      turns,
      proves: offer.proves.filter((fact) => !holds(known, fact)),
    })),
  );
  const dullness = ({ proves }: Found): number => Math.min(...proves.map(interestOf));
  return found.filter(({ proves }) => proves.length).sort((a, b) => dullness(a) - dullness(b))[0];
}

/** The most interesting fact that any of these sets of turns forces. */
function bySupposing(
  known: Known,
  sets: Iterable<NumberedTurn[]>,
  meter: Meter,
  limit: number,
): Found | undefined {
  let best: { fact: Fact; turns: NumberedTurn[] } | undefined;
  for (const turns of sets) {
    if (meter.work > limit) break;
    const after = settle(known, turns, meter)!;
    for (const fact of knowsMore(known, after) ? newFacts(known, after) : []) {
      // Whether a symbol is in is a shorter leap than where it is.
      const leap = (other: Fact): number => ('place' in other ? 2 + interestOf(other) : 0);
      if (!best || leap(fact) < leap(best.fact)) best = { fact, turns };
    }
    if (best && !('place' in best.fact)) break;
  }
  if (!best) return undefined;
  const { fact, turns } = best;
  const reason = suppose(known, fact, turns, meter);
  // One supposition serves for all the places of a symbol, or all the symbols of a place, that fail alike.
  const failsAlike = (other: Fact): boolean =>
    JSON.stringify(other) === JSON.stringify(fact) ||
    JSON.stringify(suppose(known, other, turns, meter)) === JSON.stringify(reason);
  const alike =
    fact.kind === 'not-at'
      ? newFacts(known, settle(known, turns, meter)!).filter((other) => other.kind === 'not-at')
      : [];
  const groups = [
    alike.filter((other) => other.symbol === fact.symbol && failsAlike(other)),
    alike.filter(
      (other) =>
        'place' in other && 'place' in fact && other.place === fact.place && failsAlike(other),
    ),
  ];
  return {
    turns,
    reason,
    proves: groups.reduce((most, group) => (group.length > most.length ? group : most), [fact]),
  };
}

/** Drops each turn that something new can be learnt without. */
function pared(known: Known, history: readonly NumberedTurn[], meter: Meter): NumberedTurn[] {
  return history.reduce(
    (kept, turn) => {
      const without = kept.filter((other) => other !== turn);
      return knowsMore(known, settle(known, without, meter)!) ? without : kept;
    },
    [...history],
  );
}

function nextStep(known: Known, history: readonly NumberedTurn[], meter: Meter): Found {
  for (let size = 0; size <= history.length; size++) {
    const found =
      (size < 3 ? byPattern(known, history, size) : undefined) ??
      bySupposing(known, subsets(history, size), meter, size < 3 ? Infinity : MOST_WORK);
    if (found) return found;
  }
  return bySupposing(known, [pared(known, history, meter)], meter, Infinity)!;
}

/** Takes a position that some code fits. */
export function stepsFor(rules: Rules, history: readonly Turn[]): Step[] {
  const meter = { work: 0 };
  const numbered = history.map((turn, index) => ({ ...turn, number: index + 1 }));
  let known = nothingKnown(rules);
  const goal = settle(known, history, meter)!;
  const steps: Step[] = [];
  while (knowsMore(known, goal)) {
    const { proves, turns, reason } = nextStep(known, numbered, meter);
    const after = learn(known, proves);
    const isStated = (fact: Fact): boolean =>
      proves.some((other) => JSON.stringify(other) === JSON.stringify(fact));
    const facts = [...proves, ...newFacts(known, after).filter((fact) => !isStated(fact))];
    steps.push({ facts, proves, reason, turns: turns.map(({ number }) => number) });
    known = after;
  }
  return steps;
}
