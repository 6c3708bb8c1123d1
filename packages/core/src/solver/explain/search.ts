// Finds codes that fit some notes and some turns, with no list of every code. A turn's count of
// correct symbols depends only on which symbols a code holds, its bag, so bags are chosen first,
// and only then arranged to give the right counts of correct places.
import type { Code } from '../../mastermind/code';
import type { Turn } from '../../mastermind/game';
import { popcount } from '../space';
import { mayRepeat, type Known } from './known';

/** Steps of search so far. Searches are bounded by this and not the clock. */
export type Meter = { work: number };

/** How many of each symbol a code holds. */
export type Bag = Uint8Array;

/** For each symbol, the last one before it that neither the notes nor the turns tell apart from it, or -1. */
export function twinsOf({ holes, present }: Known, turns: readonly Turn[]): number[] {
  const guessed = holes.map((_, symbol) => turns.some(({ guess }) => guess.includes(symbol)));
  return holes.map((mask, symbol) =>
    guessed[symbol]
      ? -1
      : holes.findLastIndex(
          (other, twin) =>
            twin < symbol && !guessed[twin] && other === mask && present[twin] === present[symbol],
        ),
  );
}

/** Visits each bag that fits, until `visit` returns true. Of bags that differ only by `twins`, it visits one. */
export function eachBag(
  known: Known,
  turns: readonly Turn[],
  twins: readonly number[],
  meter: Meter,
  visit: (bag: Bag) => boolean,
): boolean {
  const symbols = known.holes.length;
  const width = turns.length;
  const most = known.holes.map((mask) => (mayRepeat(known) ? popcount(mask) : Math.min(mask, 1)));
  const bag = new Uint8Array(symbols);
  // Each table has a row of turns for each symbol: its copies in the guess, the most matches that
  // it and later symbols can add, and the matches still needed on reaching it.
  const copies = new Int8Array(symbols * width);
  const supply = new Int8Array((symbols + 1) * width);
  const needed = new Int8Array((symbols + 1) * width);
  turns.forEach(({ guess, exact, misplaced }, turn) => {
    needed[turn] = exact + misplaced;
    for (const symbol of guess) copies[symbol * width + turn]!++;
    for (let symbol = symbols - 1; symbol >= 0; symbol--) {
      const at = symbol * width + turn;
      supply[at] = supply[at + width]! + Math.min(copies[at]!, most[symbol]!);
    }
  });

  function staysPossible(symbol: number, count: number, room: number): boolean {
    for (let at = symbol * width, end = at + width; at < end; at++) {
      const left = needed[at]! - Math.min(count, copies[at]!);
      if (left < 0 || left > room || left > supply[at + width]!) return false;
      needed[at + width] = left;
    }
    return true;
  }

  function choose(symbol: number, room: number): boolean {
    if (symbol === symbols) return room === 0 && visit(bag);
    meter.work++;
    const limit = Math.min(room, most[symbol]!, bag[twins[symbol]!] ?? room);
    for (let count = known.present[symbol] ? 1 : 0; count <= limit; count++) {
      bag[symbol] = count;
      if (staysPossible(symbol, count, room - count) && choose(symbol + 1, room - count))
        return true;
    }
    return false;
  }
  return choose(0, known.rules.length);
}

/** The holes, those that take the fewest of these symbols first, so that a search that must fail does so early. */
function tightestFirst(
  symbols: readonly number[],
  holes: readonly number[],
  length: number,
): number[] {
  const choices: number[] = [];
  const order: number[] = [];
  for (let hole = 0; hole < length; hole++) {
    let count = 0;
    for (const symbol of symbols) count += (holes[symbol]! >> hole) & 1;
    choices.push(count);
    // An insertion sort, since this runs for every bag.
    let at = hole;
    for (; at > 0 && choices[order[at - 1]!]! > count; at--) order[at] = order[at - 1]!;
    order[at] = hole;
  }
  return order;
}

/** Visits each arrangement of a bag that fits, with each symbol kept to its `holes`, until `visit` returns true. */
export function eachArrangement(
  bag: Bag,
  holes: readonly number[],
  length: number,
  turns: readonly Turn[],
  meter: Meter,
  visit: (code: Code) => boolean,
): boolean {
  const width = turns.length;
  const left: number[] = [];
  const held: number[] = [];
  for (let symbol = 0; symbol < bag.length; symbol++) {
    left.push(bag[symbol]!);
    if (bag[symbol]) held.push(symbol);
  }
  const order = tightestFirst(held, holes, length);
  const code = new Array<number>(length).fill(0);
  // As for bags, with a row for each number of holes filled.
  const supply = new Array<number>((length + 1) * width).fill(0);
  const needed = supply.slice();
  // The turn's symbol for that hole, as its bit among those held, if it could go there.
  const guessed = supply.slice();
  for (let turn = 0; turn < width; turn++) {
    const { guess, exact } = turns[turn]!;
    needed[turn] = exact;
    for (let filled = length - 1; filled >= 0; filled--) {
      const hole = order[filled]!;
      const couldMatch = bag[guess[hole]!] && (holes[guess[hole]!]! >> hole) & 1;
      if (couldMatch) guessed[filled * width + turn] = 1 << held.indexOf(guess[hole]!);
      supply[filled * width + turn] = supply[(filled + 1) * width + turn]! + (couldMatch ? 1 : 0);
    }
  }
  meter.work += length;

  /** `spare` is a mask of the held symbols that have a copy left. */
  function fill(filled: number, spare: number): boolean {
    if (filled === length) return visit(code);
    const hole = order[filled]!;
    const start = filled * width;
    const end = start + width;
    meter.work++;
    let choices = spare;
    for (let at = start; at < end; at++) {
      // The turn's symbol must go here, or may not.
      if (needed[at]! > supply[at + width]!)
        choices &= needed[at]! > supply[at]! ? 0 : guessed[at]!;
      else if (!needed[at]) choices &= ~guessed[at]!;
    }
    // Each pass takes the lowest bit that is left.
    for (; choices; choices &= choices - 1) {
      const bit = choices & -choices;
      const symbol = held[31 - Math.clz32(bit)]!;
      if (!((holes[symbol]! >> hole) & 1)) continue;
      for (let at = start; at < end; at++)
        needed[at + width] = needed[at]! - (guessed[at] === bit ? 1 : 0);
      code[hole] = symbol;
      left[symbol]!--;
      const stillSpare = left[symbol] ? spare : spare & ~bit;
      if (fill(filled + 1, stillSpare)) return true;
      left[symbol]!++;
    }
    return false;
  }
  return fill(0, (1 << held.length) - 1);
}

/** Up to `most` of the codes that fit. */
export function findCodes(
  known: Known,
  turns: readonly Turn[],
  most: number,
  meter: Meter = { work: 0 },
): Code[] {
  const codes: Code[] = [];
  const twins = most === 1 ? twinsOf(known, turns) : known.holes.map(() => -1);
  eachBag(known, turns, twins, meter, (bag) =>
    eachArrangement(
      bag,
      known.holes,
      known.rules.length,
      turns,
      meter,
      (code) => codes.push([...code]) === most,
    ),
  );
  return codes;
}
