import { expect, test } from 'vitest';
import { bundle, lazyBytesOf, LIMITS, sizeOf } from './size';

/** These are over their limits, as the docs say, and may grow no further. Lower one whenever you can. */
const OVER = {
  Mastermind: 38_000,
  MastermindPuzzle: 39_500,
  BugBuster: 27_500,
  BugBusterSafari: 31_900,
  useMastermind: 27_700,
  useBugBuster: 21_700,
  'styles.css': 11_300,
  coach: 38_100,
  'games-mastermind': 59_600,
  'games-puzzle': 85_600,
  'games-safari': 54_100,
};

test.each(Object.entries({ ...LIMITS, ...OVER }))('%s is within %i bytes', async (name, most) => {
  const bytes = await sizeOf(name);
  expect(bytes).toBeLessThanOrEqual(most);
  expect(bytes > LIMITS[name], 'it is listed in OVER only while it is over').toBe(name in OVER);
});

const MASTERMIND = ['treasure', 'bullsAndCows'];
const BUG_BUSTER = ['happy bug', 'mayStay'];
const SAFARI = ['watchCost', 'Next bug'];

test.each([
  ['Mastermind', 45_200, MASTERMIND, BUG_BUSTER],
  ['MastermindPuzzle', 45_200, MASTERMIND, BUG_BUSTER],
  ['BugBuster', 25_000, BUG_BUSTER, [...MASTERMIND, ...SAFARI]],
  ['BugBusterSafari', 25_000, [...BUG_BUSTER, ...SAFARI], MASTERMIND],
  ['useMastermind', 34_800, MASTERMIND, BUG_BUSTER],
  ['useBugBuster', 25_000, BUG_BUSTER, MASTERMIND],
])(
  '%s loads at most %i bytes on demand, and brings none of the other game',
  async (name, onDemand, own, other) => {
    const result = await bundle(name);
    expect(lazyBytesOf(result)).toBeLessThanOrEqual(onDemand);
    expect([...own, ...other].filter((word) => result.text.includes(word))).toEqual(own);
  },
);
