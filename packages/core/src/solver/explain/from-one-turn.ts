// The patterns that rest on one turn: its count is either used up by what is known, or needs all that is left.
import type { Turn } from '../../mastermind/game';
import type { Fact } from '../fact';
import {
  allSymbols,
  isAt,
  isIn,
  isOpen,
  isOut,
  leastOf,
  mayBeAt,
  mayRepeat,
  mostOf,
  placesOf,
  symbolsFor,
  type Known,
} from './known';
import { inPassword, notInPassword, type Offer } from './step';

type Peg = { symbol: number; place: number };

export const pegsOf = ({ guess }: Turn): Peg[] =>
  guess.map((symbol, hole) => ({ symbol, place: hole + 1 }));
const symbolsIn = (pegs: readonly Peg[]): number[] => pegs.map(({ symbol }) => symbol);
const asFacts = (kind: 'at' | 'not-at', pegs: readonly Peg[]): Fact[] =>
  pegs.map((peg) => ({ kind, ...peg }));

/** The symbols of a guess that must count as correct, and those that could. A symbol is listed as often as it counts. */
export function matchesOf(known: Known, { guess }: Turn): { sure: number[]; possible: number[] } {
  const upTo = (most: (symbol: number) => number): number[] =>
    guess.filter(
      (symbol, hole) =>
        guess.slice(0, hole).filter((other) => other === symbol).length < most(symbol),
    );
  return {
    sure: upTo((symbol) => leastOf(known, symbol)),
    possible: upTo((symbol) => mostOf(known, symbol)),
  };
}

function* bySymbols(known: Known, turn: Turn): Generator<Offer> {
  const common = turn.exact + turn.misplaced;
  const guessed = [...new Set(turn.guess)];
  const { sure, possible } = matchesOf(known, turn);
  const open = guessed.filter((symbol) => isOpen(known, symbol));
  if (sure.length === common)
    yield {
      reason: { pattern: common ? 'right-ones-known' : 'nothing-right', symbols: sure },
      proves: notInPassword(open),
    };
  if (possible.length === common)
    yield { reason: { pattern: 'rest-are-right', symbols: possible }, proves: inPassword(open) };

  const others = allSymbols(known).filter(
    (symbol) => !guessed.includes(symbol) && !isOut(known, symbol),
  );
  const found = others.filter((symbol) => isIn(known, symbol));
  const wanted = known.rules.length - common;
  const openOthers = others.filter((symbol) => isOpen(known, symbol));
  if (found.length === wanted)
    yield {
      reason: { pattern: 'others-known', symbols: found },
      proves: notInPassword(openOthers),
    };
  if (others.length === wanted && !mayRepeat(known))
    yield { reason: { pattern: 'others-needed', symbols: others }, proves: inPassword(openOthers) };
}

function* byPlaces(known: Known, turn: Turn): Generator<Offer> {
  const possible = pegsOf(turn).filter(({ symbol, place }) => mayBeAt(known, symbol, place));
  const sure = possible.filter(({ symbol, place }) => isAt(known, symbol, place));
  const open = possible.filter((peg) => !sure.includes(peg));
  if (sure.length === turn.exact) {
    yield {
      reason: {
        pattern: turn.exact ? 'placed-ones-known' : 'none-placed',
        symbols: symbolsIn(sure),
      },
      proves: asFacts('not-at', open),
    };
  }
  if (possible.length === turn.exact)
    yield {
      reason: { pattern: 'rest-are-placed', symbols: symbolsIn(possible) },
      proves: asFacts('at', open),
    };
}

function* byMisplaced(known: Known, turn: Turn): Generator<Offer> {
  const pegs = pegsOf(turn);
  const guessed = [...new Set(turn.guess)];
  const homesOf = (symbol: number): Peg[] =>
    pegs.filter((peg) => peg.symbol === symbol && mayBeAt(known, symbol, peg.place));
  const strays = guessed.filter((symbol) => isIn(known, symbol) && !homesOf(symbol).length);
  const rest = guessed.filter((symbol) => !strays.includes(symbol) && !isOut(known, symbol));
  const elsewhere = (symbol: number): Peg[] =>
    pegs.filter((peg) => peg.symbol !== symbol).map(({ place }) => ({ symbol, place }));

  if (strays.length === turn.misplaced) {
    const homeless = rest.filter((symbol) => !homesOf(symbol).length);
    const housed = rest.filter((symbol) => isIn(known, symbol) && homesOf(symbol).length === 1);
    yield {
      reason: { pattern: 'cannot-be-misplaced', symbols: strays },
      proves: notInPassword(homeless),
    };
    yield {
      reason: { pattern: 'must-be-placed', symbols: strays },
      proves: asFacts('at', housed.flatMap(homesOf)),
    };
    // A copy that stands elsewhere would make any peg of that symbol count, so each must be in place.
    for (const symbol of mayRepeat(known) ? rest : []) {
      const pegsOfIt = pegs.filter((peg) => peg.symbol === symbol);
      if (elsewhere(symbol).some(({ place }) => isAt(known, symbol, place)))
        yield {
          reason: { pattern: 'copy-elsewhere', symbols: strays },
          proves: asFacts('at', pegsOfIt),
        };
    }
    if (!mayRepeat(known))
      yield {
        reason: { pattern: 'here-or-nowhere', symbols: strays },
        proves: asFacts('not-at', rest.flatMap(elsewhere)),
      };
  }

  if (strays.length + 1 === turn.misplaced && !mayRepeat(known)) {
    const residents = rest.filter((symbol) => isIn(known, symbol) && homesOf(symbol).length === 1);
    const intrusions = residents
      .flatMap(homesOf)
      .flatMap(({ symbol, place }) =>
        rest.filter((other) => other !== symbol).map((other) => ({ symbol: other, place })),
      );
    const evicted = residents.filter((symbol) =>
      intrusions.some(
        (peg) => peg.place === homesOf(symbol)[0]?.place && mayBeAt(known, peg.symbol, peg.place),
      ),
    );
    yield {
      reason: { pattern: 'would-misplace-two', symbols: evicted, known: strays },
      proves: asFacts('not-at', intrusions),
    };
  }

  const couldStray = guessed.filter((symbol) =>
    elsewhere(symbol).some(({ place }) => mayBeAt(known, symbol, place)),
  );
  if (couldStray.length === turn.misplaced && !mayRepeat(known)) {
    const proves = [...inPassword(couldStray), ...asFacts('not-at', couldStray.flatMap(homesOf))];
    yield { reason: { pattern: 'must-be-misplaced', symbols: couldStray }, proves };
  }
}

/** Where only one peg of the row can be out of its place, no symbol may push out two. */
function* byOneToSpare(known: Known, turn: Turn): Generator<Offer> {
  const possible = pegsOf(turn).filter(({ symbol, place }) => mayBeAt(known, symbol, place));
  if (mayRepeat(known) || possible.length !== turn.exact + 1) return;
  const open = possible.filter(({ symbol, place }) => !isAt(known, symbol, place));
  const crossed = open.flatMap(({ symbol }) =>
    open.filter((peg) => peg.symbol !== symbol).map(({ place }) => ({ symbol, place })),
  );
  yield {
    reason: {
      pattern: 'would-spoil-two',
      symbols: symbolsIn(open),
      known: symbolsIn(possible.filter((peg) => !open.includes(peg))),
    },
    proves: asFacts('not-at', crossed),
  };
}

/** The row's symbols fill a set number of places, and the other symbols the rest. Places that take only one sort may use that number up. */
function* byClaimedPlaces(known: Known, turn: Turn): Generator<Offer> {
  const common = turn.exact + turn.misplaced;
  const left = allSymbols(known).filter((symbol) => !isOut(known, symbol));
  const sorts = [
    {
      pattern: 'row-places-known',
      quota: common,
      symbols: left.filter((symbol) => turn.guess.includes(symbol)),
    },
    {
      pattern: 'other-places-known',
      quota: known.rules.length - common,
      symbols: left.filter((symbol) => !turn.guess.includes(symbol)),
    },
  ] as const;
  // A symbol that repeats can fill more places than it scores.
  for (const { pattern, quota, symbols } of mayRepeat(known) ? sorts.slice(1) : sorts) {
    const places = placesOf(known).filter((place) =>
      symbolsFor(known, place).every((symbol) => symbols.includes(symbol)),
    );
    if (!quota || places.length !== quota) continue;
    const elsewhere = placesOf(known).filter((place) => !places.includes(place));
    yield {
      reason: { pattern, symbols, places },
      proves: asFacts(
        'not-at',
        symbols.flatMap((symbol) => elsewhere.map((place) => ({ symbol, place }))),
      ),
    };
  }
}

export function* fromOneTurn(known: Known, turn: Turn): Generator<Offer> {
  yield* bySymbols(known, turn);
  yield* byPlaces(known, turn);
  yield* byMisplaced(known, turn);

  yield* byOneToSpare(known, turn);
  yield* byClaimedPlaces(known, turn);
}
