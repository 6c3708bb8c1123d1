/** Rolls a whole number from 0 up to, but not including, `sides`. */
export type Dice = (sides: number) => number;

/** The same rolls every time. A sample needs millions, so this is a bare xorshift and not `seededDraw`. */
export function createDice(): Dice {
  let bits = 0x2545f491;
  return (sides) => {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return Math.floor(((Math.imul(bits, 0x9e3779b1) >>> 0) / 2 ** 32) * sides);
  };
}

/** Swaps into `place` a random one of the items from there on, and returns it: one step of a shuffle. */
export function drawInto<T>(items: T[], place: number, roll: Dice): T {
  const other = place + roll(items.length - place);
  const drawn = items[other] as T;
  items[other] = items[place] as T;
  return (items[place] = drawn);
}

/** Up to `most` of the items, in random order. */
export function drawSome<T>(items: readonly T[], most: number, roll: Dice): T[] {
  const pile = [...items];
  return Array.from({ length: Math.min(most, pile.length) }, (_, at) => drawInto(pile, at, roll));
}
