import type { Code } from '../../mastermind/code';
import type { Position } from '../check';
import { blankOf, unguessedSymbols, type Bag } from './bags';

/** The exact number of codes that fit, and the codes themselves unless they are too many. */
type Listing = { count: number; codes?: Code[] };

/** `work` counts the symbols tried in places. */
export type ListLimits = { work: number; codes: number };

export const NO_LIMITS: ListLimits = { work: Infinity, codes: Infinity };

function fillBlanks(position: Position, patterns: readonly Code[]): Code[] {
  const blank = blankOf(position.rules);
  const unguessed = unguessedSymbols(position);
  const repeats = position.rules.repeats === 'anywhere';
  const codes: Code[] = [];
  function fill(pattern: Code): void {
    const place = pattern.indexOf(blank);
    if (place < 0) return void codes.push(pattern);
    for (const symbol of unguessed) {
      if (!repeats && pattern.includes(symbol)) continue;
      const filled = [...pattern];
      filled[place] = symbol;
      fill(filled);
    }
  }
  patterns.forEach(fill);
  return codes;
}

/** Arranges each bag in every way that has the right exact matches. Undefined if the work runs out. */
export function listCodes(
  position: Position,
  bags: readonly Bag[],
  limits: ListLimits,
): Listing | undefined {
  const { length } = position.rules;
  const { history } = position;
  const clues = history.length;
  // These three have a row for each place and a column for each clue. From that place on, `owed`
  // exact matches are still needed, and the bag could make at most `reach`.
  const guessed = new Int8Array(length * clues);
  const owed = new Int8Array((length + 1) * clues);
  const reach = new Int8Array((length + 1) * clues);
  history.forEach(({ guess, exact }, clue) => {
    owed[clue] = exact;
    guess.forEach((symbol, place) => (guessed[place * clues + clue] = symbol));
  });
  const stock = new Int8Array(blankOf(position.rules) + 1);
  const pattern = new Array<number>(length).fill(0);
  const patterns: Code[] = [];
  let count = 0;
  let work = 0;

  function canPlace(symbol: number, place: number): boolean {
    work++;
    for (let cell = place * clues, end = cell + clues; cell < end; cell++) {
      const left = owed[cell]! - (guessed[cell] === symbol ? 1 : 0);
      if (left < 0 || left > reach[cell + clues]!) return false;
      owed[cell + clues] = left;
    }
    return true;
  }

  function arrange(kinds: Code, fillings: number, place: number): void {
    if (place === length) {
      count += fillings;
      if (count <= limits.codes) patterns.push([...pattern]);
      return;
    }
    for (let kind = 0; kind < kinds.length; kind++) {
      const symbol = kinds[kind]!;
      if (stock[symbol] === 0 || !canPlace(symbol, place)) continue;
      pattern[place] = symbol;
      stock[symbol]!--;
      arrange(kinds, fillings, place + 1);
      stock[symbol]!++;
    }
  }

  for (const { symbols, fillings } of bags) {
    if (work > limits.work) return undefined;
    stock.fill(0);
    for (const symbol of symbols) stock[symbol]!++;
    for (let cell = length * clues - 1; cell >= 0; cell--)
      reach[cell] = reach[cell + clues]! + (stock[guessed[cell]!] ? 1 : 0);
    arrange([...new Set(symbols)], fillings, 0);
  }
  return count <= limits.codes ? { count, codes: fillBlanks(position, patterns) } : { count };
}
