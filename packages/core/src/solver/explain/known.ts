import type { Rules } from '../../mastermind/rules';
import type { Fact } from '../fact';
import { popcount } from '../space';

/** What a careful player's notes would hold. The lists are indexed by symbol. */
export type Known = {
  readonly rules: Rules;
  /** A mask of the holes that the symbol may still be in. The lowest bit is place 1. */
  readonly holes: readonly number[];
  /** A mask of the holes that it is known to be in. */
  readonly placed: readonly number[];
  readonly present: readonly boolean[];
  /** A symbol with no hole left is not out until a step has said so. */
  readonly absent: readonly boolean[];
};

export const mayRepeat = ({ rules }: Known): boolean => rules.repeats === 'anywhere';
// Patterns ask for these two lists many thousands of times, so they are cut from one that is made once.
const NUMBERS = [...Array(37).keys()];
export const placesOf = ({ rules }: Known): number[] => NUMBERS.slice(1, rules.length + 1);
export const allSymbols = ({ rules }: Known): number[] => NUMBERS.slice(rules.min, rules.max + 1);
export const isOut = ({ absent }: Known, symbol: number): boolean => !!absent[symbol];
export const isIn = ({ present }: Known, symbol: number): boolean => !!present[symbol];
export const isOpen = (known: Known, symbol: number): boolean =>
  !isIn(known, symbol) && !isOut(known, symbol);
export const mayBeAt = ({ holes }: Known, symbol: number, place: number): boolean =>
  !!(holes[symbol]! & (1 << (place - 1)));

export function symbolsFor(known: Known, place: number): number[] {
  return allSymbols(known).filter((symbol) => mayBeAt(known, symbol, place));
}

export const isAt = ({ placed }: Known, symbol: number, place: number): boolean =>
  !!(placed[symbol]! & (1 << (place - 1)));

/** How many of a symbol the code is known to hold. */
export const leastOf = ({ placed, present }: Known, symbol: number): number =>
  Math.max(Number(present[symbol]), popcount(placed[symbol]!));

/** How many it could hold. */
export function mostOf(known: Known, symbol: number): number {
  return mayRepeat(known) ? popcount(known.holes[symbol]!) : Number(!isOut(known, symbol));
}

export function nothingKnown(rules: Rules): Known {
  const holes = Array.from({ length: rules.max + 1 }, (_, symbol) =>
    symbol < rules.min ? 0 : (1 << rules.length) - 1,
  );
  const absent = holes.map((mask) => !mask);
  return { rules, holes, absent, placed: holes.map(() => 0), present: holes.map(() => false) };
}

export function holds(known: Known, fact: Fact): boolean {
  if ('place' in fact)
    return fact.kind === 'at'
      ? isAt(known, fact.symbol, fact.place)
      : !mayBeAt(known, fact.symbol, fact.place);
  return (fact.kind === 'present' ? isIn : isOut)(known, fact.symbol);
}

/** Adds facts, with what goes without saying: a symbol that is in a place is in, and leaves room for no other. */
export function learn(known: Known, facts: readonly Fact[]): Known {
  let holes = [...known.holes];
  const placed = [...known.placed];
  const present = [...known.present];
  const absent = [...known.absent];
  for (const fact of facts) {
    const { kind, symbol } = fact;
    const bit = 'place' in fact ? 1 << (fact.place - 1) : 0;
    if (kind === 'absent') [holes[symbol], absent[symbol]] = [0, true];
    if (kind === 'not-at') holes[symbol]! &= ~bit;
    if (kind === 'present' || kind === 'at') present[symbol] = true;
    if (kind !== 'at') continue;
    placed[symbol]! |= bit;
    holes = holes.map((mask, other) =>
      other !== symbol ? mask & ~bit : mayRepeat(known) ? mask : mask & bit,
    );
  }
  return { rules: known.rules, holes, placed, present, absent };
}

export function opposite(fact: Fact): Fact {
  if ('place' in fact) return { ...fact, kind: fact.kind === 'at' ? 'not-at' : 'at' };
  return { ...fact, kind: fact.kind === 'present' ? 'absent' : 'present' };
}

/** By symbol. An absent symbol has that one fact. */
export function factsIn(known: Known): Fact[] {
  return allSymbols(known).flatMap((symbol): Fact[] => {
    if (isOut(known, symbol)) return [{ kind: 'absent', symbol }];
    const byPlace = placesOf(known).flatMap((place): Fact[] => {
      if (!mayBeAt(known, symbol, place)) return [{ kind: 'not-at', symbol, place }];
      return isAt(known, symbol, place) ? [{ kind: 'at', symbol, place }] : [];
    });
    return isIn(known, symbol) ? [{ kind: 'present', symbol }, ...byPlace] : byPlace;
  });
}

export function newFacts(before: Known, after: Known): Fact[] {
  return factsIn(after).filter((fact) => !holds(before, fact));
}

export function knowsMore(before: Known, after: Known): boolean {
  return after.holes.some(
    (mask, symbol) =>
      mask !== before.holes[symbol] ||
      after.placed[symbol] !== before.placed[symbol] ||
      after.absent[symbol] !== before.absent[symbol] ||
      after.present[symbol] !== before.present[symbol],
  );
}
