import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundle, totalLazy } from './size';

const MASTERMIND = ['treasure', 'bullsAndCows'];
const BUG_BUSTER = ['happy bug', 'mayStay'];
const SAFARI = ['watchCost', 'Next bug'];

/** Bytes over the limit, which docs/getting-started.md admits to. Lower one whenever you can. */
const EXCESS = {
  Mastermind: 7900,
  MastermindPuzzle: 9200,
  BugBuster: 3500,
  BugBusterSafari: 4900,
  useMastermind: 5800,
  useBugBuster: 2600,
  styles: 1300,
};

test.each([
  ['Mastermind', 27_000, 45_200, MASTERMIND, BUG_BUSTER],
  ['MastermindPuzzle', 29_000, 45_200, MASTERMIND, BUG_BUSTER],
  ['BugBuster', 21_000, 25_000, BUG_BUSTER, [...MASTERMIND, ...SAFARI]],
  ['BugBusterSafari', 24_000, 25_000, [...BUG_BUSTER, ...SAFARI], MASTERMIND],
  ['useMastermind', 19_000, 34_800, MASTERMIND, BUG_BUSTER],
  ['useBugBuster', 16_000, 25_000, BUG_BUSTER, MASTERMIND],
])(
  '%s is within %i bytes and its stated excess, and %i on demand, and brings none of the other game',
  async (name, upFront, onDemand, own, other) => {
    const result = await bundle(name);
    expect(result.bytes).toBeLessThanOrEqual(upFront + EXCESS[name]);
    expect(totalLazy(result)).toBeLessThanOrEqual(onDemand);
    expect([...own, ...other].filter((word) => result.text.includes(word))).toEqual(own);
  },
);

test('the stylesheet is within 10,000 bytes and its stated excess', () => {
  const { length } = gzipSync(readFileSync('packages/react/dist/styles.css'));
  expect(length).toBeLessThanOrEqual(10_000 + EXCESS.styles);
});
