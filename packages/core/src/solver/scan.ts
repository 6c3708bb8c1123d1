import type { Costs } from './costs';
import { admit, barFor, type Option, type Shortlist } from './shortlist';
import { band, createSlices, price, slice, type Slices } from './slices';
import { answerTo, packedAt, type Space } from './space';
import { keepsGuess, keepsSymbols, twinFilter, type Relabelling } from './symmetry';

/** What is known at some point in a game: the codes left, in order, and the symmetries of the guesses. */
export type Knowledge = { codes: readonly number[]; symmetries: readonly Relabelling[] };

export type Scanner = {
  space: Space;
  hardMode: boolean;
  slices: Slices;
  isCandidate: Uint8Array;
  /** Work done so far, in units of roughly equal time. Searches are bounded by this and not the clock. */
  work: number;
};

/** With fewer candidates than this, pricing a guess is quicker than looking for its twin. */
const TWIN_TEST_FROM = 24;

export function createScanner(space: Space, hardMode: boolean, capacity: number): Scanner {
  const isCandidate = new Uint8Array(space.all.length);
  return {
    space,
    hardMode,
    slices: createSlices(space, capacity),
    isCandidate,
    work: 0,
  };
}

function load({ space, slices, isCandidate }: Scanner, codes: readonly number[]): number {
  let liveSymbols = 0;
  codes.forEach((code, index) => {
    const places = (slices.places[index] = space.places[code]!);
    slices.low[index] = space.low[code]!;
    slices.high[index] = space.high[code]!;
    isCandidate[code] = 1;
    for (let place = 0; place < space.length; place++)
      liveSymbols |= 1 << ((places >>> (4 * place)) & 15);
  });
  return liveSymbols;
}

/** Offers the shortlist every guess that could get in. */
export function scan(
  scanner: Scanner,
  { codes, symmetries }: Knowledge,
  costs: Costs,
  list: Shortlist,
): Option[] {
  const { space, slices, isCandidate, hardMode } = scanner;
  const count = codes.length;
  const cannotWin = space.all.length;
  const twins = twinFilter(space, symmetries, load(scanner, codes));
  const testsTwins = count >= TWIN_TEST_FROM && twins.relabellings.length > 0;

  const isWorthPricing = (guess: number): boolean =>
    (!hardMode || isCandidate[guess] === 1) &&
    (!testsTwins || keepsGuess(twins, space.places[guess]!));

  for (const anagrams of space.anagrams) {
    if (!keepsSymbols(twins, anagrams.used)) continue;
    const lowest = anagrams.members.find(isWorthPricing);
    if (lowest === undefined) continue;

    const floor = band(slices, count, anagrams, costs);
    const mayWin = slices.sizes[space.length]! > 0;
    scanner.work += count + 10;
    const bonus = mayWin ? costs.winBonus : 0;
    if (floor - bonus >= barFor(list, lowest + (mayWin ? 0 : cannotWin))) continue;

    slice(slices, count);
    const members =
      hardMode || testsTwins ? anagrams.members.filter(isWorthPricing) : anagrams.members;
    scanner.work += 2 * count + members.length * (6 + (count >>> 4));
    for (let index = 0; index < members.length; index++) {
      const guess = members[index]!;
      const wins = isCandidate[guess] === 1;
      const rank = wins ? guess : guess + cannotWin;
      const bar = barFor(list, rank);
      const least = wins ? floor - bonus : floor;
      // Later members rank higher, so only one that could win has a lower bar to pass.
      if (least >= bar && !mayWin) break;
      if (least >= bar) continue;
      const cost = price(slices, space.places[guess]!, costs, least, bar);
      if (cost < bar) admit(list, { guess, cost, rank });
    }
  }
  for (const code of codes) isCandidate[code] = 0;
  return list.options;
}

/** The lowest candidate that leaves at most `clashes` codes sharing an answer with an earlier one. */
export function findSeparator(
  space: Space,
  codes: readonly number[],
  clashes: number,
): number | undefined {
  if (codes.length > (space.length * (space.length + 3)) / 2 + clashes) return undefined;
  const answers: number[] = [];
  return codes.find((guess) => {
    const packed = packedAt(space, guess);
    let spare = clashes;
    answers.length = 0;
    return codes.every((code) => {
      const answer = answerTo(space, packed, code);
      if (answers.includes(answer)) return spare-- > 0;
      answers.push(answer);
      return true;
    });
  });
}
