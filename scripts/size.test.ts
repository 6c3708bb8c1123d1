import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundle, totalLazy } from './size';

const MASTERMIND = ['treasure', 'bullsAndCows'];
const BUG_BUSTER = ['happy bug', 'mayStay'];
const SAFARI = ['watchCost', 'Next bug'];

const [GAME, HOOK] = [18_000, 13_000];

const ON_DEMAND = 25_000;

/** Bytes over the ceilings that docs/getting-started.md admits to, up front and on demand. */
const STATED_EXCESS = {
  Mastermind: [5600, 20_200],
  BugBuster: [600, 0],
  BugBusterSafari: [3900, 0],
  useMastermind: [3500, 9800],
  useBugBuster: [1300, 0],
};

test.each([
  ['Mastermind', GAME, MASTERMIND, BUG_BUSTER],
  ['BugBuster', GAME, BUG_BUSTER, [...MASTERMIND, ...SAFARI]],
  ['BugBusterSafari', GAME, [...BUG_BUSTER, ...SAFARI], MASTERMIND],
  ['useMastermind', HOOK, MASTERMIND, BUG_BUSTER],
  ['useBugBuster', HOOK, BUG_BUSTER, MASTERMIND],
])(
  '%s is within %i bytes and its stated excess, and brings none of the other game',
  async (name, ceiling, own, other) => {
    const result = await bundle(name);
    const [upFront, onDemand] = STATED_EXCESS[name];
    expect(result.bytes).toBeLessThanOrEqual(ceiling + upFront);
    expect(totalLazy(result)).toBeLessThanOrEqual(ON_DEMAND + onDemand);
    expect([...own, ...other].filter((word) => result.text.includes(word))).toEqual(own);
  },
);

test('the stylesheet fits in 9,000 bytes', () => {
  expect(gzipSync(readFileSync('packages/react/dist/styles.css')).length).toBeLessThanOrEqual(9000);
});
