import type { Code } from '../mastermind/code';
import type { Rules } from '../mastermind/rules';

/**
 * A code in the form that scores fastest. Symbols count from 0. `places` has four bits a place.
 * `low` and `high` hold each symbol's count in unary, so that AND takes the lesser of two counts.
 */
type Packed = { places: number; low: number; high: number };

/** The codes that use the same symbols in different orders. */
export type Anagrams = { low: number; high: number; used: number; members: readonly number[] };

/** Every possible password, numbered in ascending order. */
export type Space = {
  /** Equal for rules that have the same codes. */
  key: string;
  length: number;
  symbols: number;
  repeats: boolean;
  /** The numbers of all the codes. */
  all: Int32Array;
  places: Int32Array;
  low: Int32Array;
  high: Int32Array;
  /** In order of their lowest member. */
  anagrams: Anagrams[];
  /** The answer to a right guess, and the highest answer. */
  win: number;
};

type Shape = Pick<Space, 'length' | 'symbols' | 'repeats'>;

export function popcount(bits: number): number {
  bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  bits = ((bits & 0x33333333) + ((bits >>> 2) & 0x33333333)) | 0;
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Two words hold the counts of any space within the solver's limit. */
export function pack({ length, repeats }: Shape, code: Code): Packed {
  const width = repeats ? length : 1;
  const perWord = Math.floor(32 / width);
  const packed = { places: 0, low: 0, high: 0 };
  code.forEach((symbol, place) => {
    packed.places |= symbol << (4 * place);
    let seen = 0;
    for (let earlier = 0; earlier < place; earlier++) if (code[earlier] === symbol) seen++;
    if (seen < width)
      packed[symbol < perWord ? 'low' : 'high'] |= 1 << ((symbol % perWord) * width + seen);
  });
  return packed;
}

export function packedAt({ places, low, high }: Space, index: number): Packed {
  return { places: places[index]!, low: low[index]!, high: high[index]! };
}

export function codeAt({ places, length }: Space, index: number): number[] {
  return Array.from({ length }, (_, place) => (places[index]! >>> (4 * place)) & 15);
}

export function toAnswer({ length }: Pick<Shape, 'length'>, exact: number, common: number): number {
  return common * (length + 1) + exact;
}

/** The feedback, as one number, that `guess` gets if code number `secret` is the password. */
export function answerTo(space: Space, guess: Packed, secret: number): number {
  let differs = guess.places ^ space.places[secret]!;
  differs |= differs >>> 2;
  differs |= differs >>> 1;
  const wrongPlaces = Math.imul(differs & 0x11111111, 0x11111111) >>> 28;
  const common =
    popcount(guess.low & space.low[secret]!) + popcount(guess.high & space.high[secret]!);
  return toAnswer(space, space.length - wrongPlaces, common);
}

/** The codes by the answer that they give. The array has holes, and the winning part is included. */
export function partition(space: Space, guess: Packed, codes: Iterable<number>): number[][] {
  const parts: number[][] = [];
  for (const code of codes) (parts[answerTo(space, guess, code)] ??= []).push(code);
  return parts;
}

function buildSpace(key: string, shape: Shape, size: number): Space {
  const [places, low, high] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  const groups = new Map<number, { packed: Packed; used: number; members: number[] }>();
  const code: number[] = [];
  let index = 0;

  // `tally` writes each symbol's count as a digit in base 9, which names the code's anagrams.
  function extend(place: number, used: number, tally: number, placed: number): void {
    if (place === shape.length) {
      let group = groups.get(tally);
      if (!group) groups.set(tally, (group = { packed: pack(shape, code), used, members: [] }));
      places[index] = placed;
      low[index] = group.packed.low;
      high[index] = group.packed.high;
      group.members.push(index++);
      return;
    }
    for (let symbol = 0, digit = 1; symbol < shape.symbols; symbol++, digit *= 9) {
      if (!shape.repeats && used & (1 << symbol)) continue;
      code[place] = symbol;
      extend(place + 1, used | (1 << symbol), tally + digit, placed | (symbol << (4 * place)));
    }
  }
  extend(0, 0, 0, 0);

  const anagrams = [...groups.values()].map(({ packed, used, members }) => ({
    low: packed.low,
    high: packed.high,
    used,
    members,
  }));
  const { length, symbols, repeats } = shape;
  const all = places.map((_, number) => number);
  return {
    key,
    length,
    symbols,
    repeats,
    all,
    places,
    low,
    high,
    anagrams,
    win: toAnswer(shape, length, length),
  };
}

// Only a cache: a game asks about the same rules again and again.
let latest: Space | undefined;

export function spaceOf(rules: Rules, size: number): Space {
  const shape = {
    length: rules.length,
    symbols: rules.max - rules.min + 1,
    repeats: rules.repeats === 'anywhere',
  };
  const key = `${shape.length} of ${shape.symbols}${shape.repeats ? ' with repeats' : ''}`;
  if (latest?.key !== key) latest = buildSpace(key, shape, size);
  return latest;
}
