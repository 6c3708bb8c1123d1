import { expect, test } from 'vitest';
import { bundle, lazyBytesOf, LIMITS, sizeOf } from './size';

test.each(Object.entries(LIMITS))('%s is within %i bytes', async (name, most) => {
  expect(await sizeOf(name)).toBeLessThanOrEqual(most);
});

const MASTERMIND = ['treasure', 'bullsAndCows'];
const BUG_BUSTER = ['Garden bed', 'mayStay'];
// The colon finds the rule, and not the name of a detail in the messages that both gardens take.
const SAFARI = ['watchCost:', 'Cross off a species'];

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
