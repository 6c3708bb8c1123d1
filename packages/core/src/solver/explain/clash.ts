// The contradictions that can be seen by counting.
import { matchesOf, pegsOf } from './from-one-turn';
import type { NumberedTurn } from './from-two-turns';
import {
  allSymbols,
  isAt,
  isIn,
  isOut,
  leastOf,
  mayBeAt,
  mayRepeat,
  mostOf,
  placesOf,
  symbolsFor,
  type Known,
} from './known';
import type { ClashKind } from './step';

export type Seen = { kind: ClashKind; turn?: NumberedTurn; symbols: number[]; places?: number[] };

/** Each symbol, as many times as `count` says. */
function listed(symbols: readonly number[], count: (symbol: number) => number): number[] {
  const copies = [];
  for (const symbol of symbols)
    for (let left = count(symbol); left > 0; left--) copies.push(symbol);
  return copies;
}

function* inRow(known: Known, turn: NumberedTurn): Generator<Seen> {
  const { guess, exact, misplaced } = turn;
  const common = exact + misplaced;
  const { sure, possible } = matchesOf(known, turn);
  if (sure.length > common) yield { kind: 'too-many-correct', turn, symbols: sure };
  if (possible.length < common) yield { kind: 'too-few-correct', turn, symbols: possible };

  const mayStay = pegsOf(turn).filter(({ symbol, place }) => mayBeAt(known, symbol, place));
  const stay = mayStay.filter(({ symbol, place }) => isAt(known, symbol, place));
  const symbolsIn = (pegs: typeof stay): number[] => pegs.map(({ symbol }) => symbol);
  if (stay.length > exact) yield { kind: 'too-many-placed', turn, symbols: symbolsIn(stay) };
  if (mayStay.length < exact) yield { kind: 'too-few-placed', turn, symbols: symbolsIn(mayStay) };

  const guessed = [...new Set(guess)];
  const among = (symbols: readonly number[], symbol: number): number =>
    symbols.filter((other) => other === symbol).length;
  const away = (test: typeof isAt, symbol: number): number =>
    placesOf(known).filter((place) => guess[place - 1] !== symbol && test(known, symbol, place))
      .length;
  // A copy that stands elsewhere is misplaced only if the row has a peg of it that is not in place.
  const strays = listed(guessed, (symbol) =>
    Math.max(
      among(sure, symbol) - among(symbolsIn(mayStay), symbol),
      Math.min(away(isAt, symbol), among(guess, symbol) - among(symbolsIn(mayStay), symbol)),
    ),
  );
  const mayStray = listed(guessed, (symbol) =>
    Math.min(away(mayBeAt, symbol), among(possible, symbol) - among(symbolsIn(stay), symbol)),
  );
  if (strays.length > misplaced) yield { kind: 'too-many-misplaced', turn, symbols: strays };
  if (mayStray.length < misplaced) yield { kind: 'too-few-misplaced', turn, symbols: mayStray };

  const all = allSymbols(known);
  const room = guess.length - common;
  const others = listed(all, (symbol) => leastOf(known, symbol) - among(guess, symbol));
  const mayBeOthers = listed(all, (symbol) => mostOf(known, symbol) - among(guess, symbol));
  if (others.length > room) yield { kind: 'too-many-others', turn, symbols: others };
  if (mayBeOthers.length < room) yield { kind: 'too-few-others', turn, symbols: mayBeOthers };
}

function* inCode(known: Known): Generator<Seen> {
  const { length } = known.rules;
  const all = allSymbols(known);
  const found = listed(all, (symbol) => leastOf(known, symbol));
  const left = all.filter((symbol) => !isOut(known, symbol));
  if (found.length > length) yield { kind: 'too-many-in', symbols: found };
  if (left.length < length && !mayRepeat(known)) yield { kind: 'too-few-left', symbols: left };
  for (const place of placesOf(known))
    if (!symbolsFor(known, place).length)
      yield { kind: 'empty-place', symbols: [], places: [place] };
  for (const symbol of all)
    if (isIn(known, symbol) && !known.holes[symbol]) yield { kind: 'no-place', symbols: [symbol] };
}

/** A row that breaks is easier to see than a code that cannot be filled, so rows come first. */
export function* clashesIn(known: Known, turns: readonly NumberedTurn[]): Generator<Seen> {
  for (const turn of turns) yield* inRow(known, turn);
  yield* inCode(known);
}
