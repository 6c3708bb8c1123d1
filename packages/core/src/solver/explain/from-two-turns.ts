// The patterns that compare two turns, or add them up.
import type { Turn } from '../../mastermind/game';
import type { Fact } from '../fact';
import {
  allSymbols,
  isAt,
  isIn,
  isOpen,
  isOut,
  mayBeAt,
  mayRepeat,
  placesOf,
  type Known,
} from './known';
import { inPassword, notInPassword, type Offer } from './step';

export type NumberedTurn = Turn & { readonly number: number };

/** A longer comparison is too much to hold in the head. */
const MOST_SWAPPED = 3;

const commonOf = ({ exact, misplaced }: Turn): number => exact + misplaced;
const copiesIn = ({ guess }: Turn, symbol: number): number =>
  guess.reduce((copies, other) => copies + Number(other === symbol), 0);

/** The count changed by as much as it possibly could, so all that came in is right and all that went out is wrong. */
function* bySwap(known: Known, from: NumberedTurn, to: NumberedTurn): Generator<Offer> {
  const worth = (turn: Turn, symbol: number): number =>
    Math.min(copiesIn(turn, symbol), mayRepeat(known) ? Infinity : 1);
  const gain = (symbol: number): number => worth(to, symbol) - worth(from, symbol);
  const guessed = allSymbols(known).filter(
    (symbol) => from.guess.includes(symbol) || to.guess.includes(symbol),
  );
  const came = guessed.filter((symbol) => gain(symbol) > 0);
  if (came.length > MOST_SWAPPED) return;
  const gone = guessed.filter((symbol) => !worth(to, symbol));
  // The sentence speaks of symbols that came and went, so none may merely change its number.
  const isPlain = guessed.every(
    (symbol) =>
      !gain(symbol) || (gain(symbol) === 1 && !worth(from, symbol)) || gone.includes(symbol),
  );
  if (!isPlain || gone.length > MOST_SWAPPED) return;
  const gained = came.filter((symbol) => !isOut(known, symbol));
  const lost = gone.filter((symbol) => isIn(known, symbol));
  if (commonOf(to) - commonOf(from) !== gained.length - lost.length) return;
  const open = (symbol: number): boolean => isOpen(known, symbol);
  yield {
    reason: { pattern: 'swap', symbols: came, gone, gained, lost, turn: to.number },
    proves: [...inPassword(came.filter(open)), ...notInPassword(gone.filter(open))],
  };
}

/** The same for the count of correct places. */
function* byMove(known: Known, from: NumberedTurn, to: NumberedTurn): Generator<Offer> {
  const changed = placesOf(known).filter((place) => from.guess[place - 1] !== to.guess[place - 1]);
  if (changed.length > MOST_SWAPPED) return;
  const pegsOf = ({ guess }: Turn): { symbol: number; place: number }[] =>
    changed.map((place) => ({ symbol: guess[place - 1]!, place }));
  const couldGain = pegsOf(to).filter(({ symbol, place }) => mayBeAt(known, symbol, place));
  const mustLose = pegsOf(from).filter(({ symbol, place }) => isAt(known, symbol, place));
  if (to.exact - from.exact !== couldGain.length - mustLose.length) return;
  const wrong = pegsOf(from).filter(({ symbol, place }) => !isAt(known, symbol, place));
  const symbolsIn = (pegs: typeof wrong): number[] => pegs.map(({ symbol }) => symbol);
  yield {
    reason: {
      pattern: 'move',
      symbols: symbolsIn(pegsOf(to)),
      gone: symbolsIn(pegsOf(from)),
      gained: symbolsIn(couldGain),
      lost: symbolsIn(mustLose),
      turn: to.number,
    },
    proves: [
      ...couldGain.map((peg): Fact => ({ kind: 'at', ...peg })),
      ...wrong.map((peg): Fact => ({ kind: 'not-at', ...peg })),
    ],
  };
}

/** Both counts together take in each symbol of either row once, and those of both rows twice. */
function* bySum(known: Known, one: Turn, other: Turn): Generator<Offer> {
  const all = allSymbols(known);
  const shared = all.filter(
    (symbol) => copiesIn(one, symbol) && copiesIn(other, symbol) && !isOut(known, symbol),
  );
  const outside = all.filter(
    (symbol) => !copiesIn(one, symbol) && !copiesIn(other, symbol) && !isOut(known, symbol),
  );
  const open = (symbols: number[]): number[] => symbols.filter((symbol) => isOpen(known, symbol));
  const found = (symbols: number[]): number[] => symbols.filter((symbol) => isIn(known, symbol));
  const beyondLength = commonOf(one) + commonOf(other) - known.rules.length;
  if (mayRepeat(known) && shared.length) return;

  if (beyondLength === shared.length - found(outside).length) {
    const proves = [...inPassword(open(shared)), ...notInPassword(open(outside))];
    yield {
      reason: shared.length
        ? { pattern: 'rows-overlap', symbols: shared, known: found(outside) }
        : { pattern: 'rows-add-up', symbols: found(outside) },
      proves,
    };
  }
  if (!mayRepeat(known) && beyondLength === found(shared).length - outside.length) {
    yield {
      reason: { pattern: 'rows-fall-short', symbols: outside, known: found(shared) },
      proves: [...inPassword(open(outside)), ...notInPassword(open(shared))],
    };
  }
}

export function* fromTwoTurns(
  known: Known,
  one: NumberedTurn,
  other: NumberedTurn,
): Generator<Offer> {
  for (const compare of [bySwap, byMove]) {
    yield* compare(known, one, other);
    yield* compare(known, other, one);
  }
  yield* bySum(known, one, other);
}
