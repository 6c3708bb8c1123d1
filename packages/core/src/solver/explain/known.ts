import { symbolsOf, type Rules } from '../../mastermind/rules';
import type { Fact } from '../fact';

/** What a careful player's notes would hold. The lists are indexed by symbol. */
export type Known = {
  readonly rules: Rules;
  /** A mask of the holes that the symbol may still be in. The lowest bit is place 1. */
  readonly holes: readonly number[];
  /** A mask of the holes that it is known to be in. */
  readonly placed: readonly number[];
  readonly present: readonly boolean[];
};

export const mayRepeat = ({ rules }: Known): boolean => rules.repeats === 'anywhere';
export const placesOf = ({ rules }: Known): number[] =>
  Array.from({ length: rules.length }, (_, hole) => hole + 1);
export const isOut = ({ holes }: Known, symbol: number): boolean => !holes[symbol];
export const isIn = ({ present }: Known, symbol: number): boolean => !!present[symbol];
export const isOpen = (known: Known, symbol: number): boolean =>
  !isIn(known, symbol) && !isOut(known, symbol);
export const mayBeAt = ({ holes }: Known, symbol: number, place: number): boolean =>
  !!(holes[symbol]! & (1 << (place - 1)));

export function symbolsFor(known: Known, place: number): number[] {
  return symbolsOf(known.rules).filter((symbol) => mayBeAt(known, symbol, place));
}

export const isAt = ({ placed }: Known, symbol: number, place: number): boolean =>
  !!(placed[symbol]! & (1 << (place - 1)));

export function nothingKnown(rules: Rules): Known {
  const holes = Array.from({ length: rules.max + 1 }, (_, symbol) =>
    symbol < rules.min ? 0 : (1 << rules.length) - 1,
  );
  return { rules, holes, placed: holes.map(() => 0), present: holes.map(() => false) };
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
  for (const fact of facts) {
    const { kind, symbol } = fact;
    const bit = 'place' in fact ? 1 << (fact.place - 1) : 0;
    if (kind === 'absent') holes[symbol] = 0;
    if (kind === 'not-at') holes[symbol]! &= ~bit;
    if (kind === 'present' || kind === 'at') present[symbol] = true;
    if (kind !== 'at') continue;
    placed[symbol]! |= bit;
    holes = holes.map((mask, other) =>
      other !== symbol ? mask & ~bit : mayRepeat(known) ? mask : mask & bit,
    );
  }
  return { ...known, holes, placed, present };
}

export function opposite(fact: Fact): Fact {
  if ('place' in fact) return { ...fact, kind: fact.kind === 'at' ? 'not-at' : 'at' };
  return { ...fact, kind: fact.kind === 'present' ? 'absent' : 'present' };
}

/** By symbol. An absent symbol has that one fact. */
export function factsIn(known: Known): Fact[] {
  return symbolsOf(known.rules).flatMap((symbol): Fact[] => {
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
      after.present[symbol] !== before.present[symbol],
  );
}
