import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Draws a whole number from `min` to `max`, both included, each equally likely. They may span up to 32 bits. */
export type Draw = (min: number, max: number) => number;

export const MAX_SEED_LENGTH = 1000;

/** A 32-bit hash. Saves, links and daily puzzles depend on it, so it must never change. */
export function hash(text: string, salt: number): number {
  let bits = Math.imul(salt, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) {
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
    bits ^= bits >>> 13;
  }
  return bits;
}

/** The hash as a few letters and digits. Stored keys and ids depend on it. */
export const shortHash = (text: string): string => (hash(text, 1) >>> 0).toString(36);

/** The generator gives a signed 32-bit number. */
const OUTCOMES = 0x1_0000_0000;

/** The same seed gives the same draws everywhere. Hashing and a jump keep similar seeds unrelated. */
export function seededDraw(seed: string): Draw {
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((salt) => hash(seed, salt)));
  generator.jump();
  // pure-rand's `uniformInt` draws the same, but brings code for ranges beyond 32 bits to every page.
  return (min, max) => {
    const size = max - min + 1;
    // Outcomes past the last whole multiple of `size` would favour the low numbers.
    const fairOutcomes = OUTCOMES - (OUTCOMES % size);
    for (;;) {
      const outcome = generator.next() + OUTCOMES / 2;
      if (outcome < fairOutcomes) return min + (outcome % size);
    }
  };
}

export function drawOne<T>(items: readonly T[], draw: Draw): T {
  return items[draw(0, items.length - 1)] as T;
}

export function isSeed(value: unknown): value is string {
  return typeof value === 'string' && value.length <= MAX_SEED_LENGTH;
}

export function assertSeed(seed: unknown): asserts seed is string {
  if (!isSeed(seed)) {
    throw new TypeError(
      `seed must be a string of at most ${MAX_SEED_LENGTH} characters, such as randomSeed().`,
    );
  }
}

/** A fresh, unguessable seed. This is the package's one impure function. */
export function randomSeed(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(36).padStart(7, '0')).join('');
}
