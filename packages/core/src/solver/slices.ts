import type { Costs } from './costs';
import { popcount, type Anagrams, type Space } from './space';

/**
 * The solver's hot loop. Anagrams all share the same number of symbols with a given candidate, so
 * the candidates are sorted into bands by that number once, and only exact matches are left to
 * count for each guess. Those are counted for 32 candidates at a time, one to a bit.
 */
export type Slices = {
  length: number;
  symbols: number;
  /** The candidates, packed side by side. */
  places: Int32Array;
  low: Int32Array;
  high: Int32Array;
  /** For each candidate, its band: how many symbols it shares with the current anagrams. */
  bandOf: Uint8Array;
  /** For each band: its size, its first word, and the least that its parts can cost. */
  sizes: Int32Array;
  starts: Int32Array;
  floors: Float64Array;
  /** The bands worth pricing, the largest first. */
  order: Int32Array;
  bands: number;
  /** For each word of candidates, place and symbol: which of the 32 have that symbol there. */
  bits: Int32Array;
  /** Scratch: where each band's next candidate goes, a guess's entries in a word, and counts by exact matches. */
  slots: Int32Array;
  offsets: Int32Array;
  counts: Int32Array;
};

/** Making typed arrays costs as much as a small scan, so one set is reused. */
export function createSlices({ length, symbols }: Space, capacity: number): Slices {
  const perBand = (): Int32Array => new Int32Array(length + 1);
  return {
    length,
    symbols,
    places: new Int32Array(capacity),
    low: new Int32Array(capacity),
    high: new Int32Array(capacity),
    bandOf: new Uint8Array(capacity),
    sizes: perBand(),
    starts: perBand(),
    floors: new Float64Array(length + 1),
    order: perBand(),
    bands: 0,
    bits: new Int32Array(((capacity >>> 5) + length + 1) * length * symbols),
    slots: perBand(),
    offsets: perBand(),
    counts: perBand(),
  };
}

/** Sorts the candidates into bands, and returns the least that any of these anagrams can cost. */
export function band(slices: Slices, count: number, anagrams: Anagrams, costs: Costs): number {
  const { length, low, high, bandOf, sizes, floors } = slices;
  const { low: ownLow, high: ownHigh } = anagrams;
  for (let common = 0; common <= length; common++) sizes[common] = 0;
  for (let index = 0; index < count; index++) {
    let common = popcount(ownLow & low[index]!);
    if (ownHigh !== 0) common += popcount(ownHigh & high[index]!);
    bandOf[index] = common;
    sizes[common]!++;
  }

  const { bySize, worstOnly } = costs;
  let floor = 0;
  for (let common = 0; common <= length; common++) {
    // With every symbol shared, all but one in place is impossible.
    const parts = common === length ? length : common + 1;
    const even = (sizes[common]! / parts) | 0;
    const larger = sizes[common]! - even * parts;
    if (worstOnly) floor = Math.max(floor, bySize[larger ? even + 1 : even]!);
    else
      floor += floors[common] =
        (parts - larger) * bySize[even]! + (larger && larger * bySize[even + 1]!);
  }
  return floor;
}

/** Lays each band out in words of bits. */
export function slice(slices: Slices, count: number): void {
  const { length, symbols, places, bandOf, sizes, starts, slots, order, bits } = slices;
  const stride = length * symbols;
  let words = 0;
  let bands = 0;
  for (let common = 0; common <= length; common++) {
    const size = sizes[common]!;
    if (size === 0) continue;
    starts[common] = words;
    slots[common] = words << 5;
    words += (size + 31) >>> 5;
    // A lone candidate costs the same whatever the guess, and that is in the floor.
    if (size === 1) continue;
    let at = bands++;
    for (; at > 0 && sizes[order[at - 1]!]! < size; at--) order[at] = order[at - 1]!;
    order[at] = common;
  }
  slices.bands = bands;

  bits.fill(0, 0, words * stride);
  for (let index = 0; index < count; index++) {
    const slot = slots[bandOf[index]!]!++;
    const bit = 1 << slot;
    let code = places[index]!;
    for (let at = (slot >>> 5) * stride, end = at + stride; at < end; at += symbols, code >>>= 4) {
      bits[at + (code & 15)]! |= bit;
    }
  }
}

/** Counts, one by one, the few candidates of a word that have four or more exact matches. */
function countClose({ length, bits, offsets, counts }: Slices, word: number, close: number): void {
  for (; close !== 0; close &= close - 1) {
    let exact = 0;
    for (let place = 0; place < length; place++) {
      if (bits[word + offsets[place]!]! & close & -close) exact++;
    }
    counts[exact]!++;
  }
}

/** The cost of a guess among the sliced anagrams. It gives up, returning `bar` or more, once it must reach `bar`. */
export function price(
  slices: Slices,
  guess: number,
  costs: Costs,
  floor: number,
  bar: number,
): number {
  const { length, symbols, sizes, starts, floors, order, bands, bits, offsets, counts } = slices;
  const { bySize, worstOnly } = costs;
  const stride = length * symbols;
  for (let place = 0; place < length; place++)
    offsets[place] = place * symbols + ((guess >>> (4 * place)) & 15);

  let cost = floor;
  for (let next = 0; next < bands && cost < bar; next++) {
    const common = order[next]!;
    const size = sizes[common]!;
    let one = 0;
    let two = 0;
    let three = 0;
    let anyClose = 0;
    for (let word = starts[common]! * stride, left = size; left > 0; word += stride, left -= 32) {
      // A binary counter for each candidate, which overflows into `close` at four.
      let ones = 0;
      let twos = 0;
      let close = 0;
      for (let place = 0; place < length; place++) {
        const match = bits[word + offsets[place]!]!;
        const carry = ones & match;
        ones ^= match;
        close |= twos & carry;
        twos ^= carry;
      }
      if (close !== 0) {
        countClose(slices, word, close);
        anyClose = 1;
        ones &= ~close;
        twos &= ~close;
      }
      one += popcount(ones & ~twos);
      two += popcount(twos & ~ones);
      if ((ones & twos) !== 0) three += popcount(ones & twos);
    }

    let none = size - one - two - three;
    let sum = 0;
    let worst = 0;
    for (let exact = 4; anyClose !== 0 && exact <= common; exact++) {
      none -= counts[exact]!;
      sum += bySize[counts[exact]!]!;
      worst = Math.max(worst, counts[exact]!);
      counts[exact] = 0;
    }
    if (worstOnly) cost = Math.max(cost, bySize[Math.max(worst, none, one, two, three)]!);
    else
      cost += sum + bySize[none]! + bySize[one]! + bySize[two]! + bySize[three]! - floors[common]!;
  }
  return cost;
}
