// The patterns that need no turn.
import type { Fact } from '../fact';
import {
  allSymbols,
  isIn,
  isOpen,
  isOut,
  mayBeAt,
  placesOf,
  symbolsFor,
  mayRepeat,
  type Known,
} from './known';
import { inPassword, notInPassword, type Offer } from './step';

export function* fromNotes(known: Known): Generator<Offer> {
  const { length } = known.rules;
  const all = allSymbols(known);
  const found = all.filter((symbol) => isIn(known, symbol));
  const left = all.filter((symbol) => !isOut(known, symbol));
  const open = all.filter((symbol) => isOpen(known, symbol));
  const places = placesOf(known);

  const homeless = open.filter((symbol) => !known.holes[symbol]);
  for (const symbol of homeless)
    yield { reason: { pattern: 'no-place-left', symbols: [] }, proves: notInPassword([symbol]) };
  if (found.length === length)
    yield { reason: { pattern: 'all-found', symbols: found }, proves: notInPassword(open) };
  if (left.length === length && !mayRepeat(known))
    yield { reason: { pattern: 'all-needed', symbols: left }, proves: inPassword(open) };

  for (const place of places) {
    const [symbol, ...others] = symbolsFor(known, place);
    if (symbol !== undefined && !others.length)
      yield {
        reason: { pattern: 'only-symbol', symbols: [] },
        proves: [{ kind: 'at', symbol, place }],
      };
  }
  for (const symbol of found) {
    const [place, ...others] = places.filter((other) => mayBeAt(known, symbol, other));
    if (place && !others.length)
      yield {
        reason: { pattern: 'only-place', symbols: [] },
        proves: [{ kind: 'at', symbol, place }],
      };
  }

  // Some symbols that are in have, between them, only as many places as they need.
  for (let mask = 3; found.length > 1 && mask < (1 << length) - 1; mask++) {
    const symbols = found.filter((symbol) => !(known.holes[symbol]! & ~mask));
    if (symbols.length < 2) continue;
    const taken = places.filter((place) => mask & (1 << (place - 1)));
    if (symbols.length !== taken.length) continue;
    const others = left.filter((symbol) => !symbols.includes(symbol));
    const proves = others.flatMap((symbol) =>
      taken.map((place): Fact => ({ kind: 'not-at', symbol, place })),
    );
    yield { reason: { pattern: 'places-taken', symbols, places: taken }, proves };
  }
}
