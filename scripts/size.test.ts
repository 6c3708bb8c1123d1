import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundle, totalLazy } from './size';

const MASTERMIND = ['treasure', 'bullsAndCows'];
const BUG_BUSTER = ['happy bug', 'mayStay'];

test.each([
  ['Mastermind', 18_000, MASTERMIND, BUG_BUSTER],
  ['BugBuster', 18_000, BUG_BUSTER, MASTERMIND],
  ['useMastermind', 13_000, MASTERMIND, BUG_BUSTER],
  ['useBugBuster', 13_000, BUG_BUSTER, MASTERMIND],
])('%s fits in %i bytes and brings none of the other game', async (name, budget, own, other) => {
  const result = await bundle(name);
  expect(result.bytes).toBeLessThanOrEqual(budget);
  expect(totalLazy(result)).toBeLessThanOrEqual(25_000);
  expect([...own, ...other].filter((word) => result.text.includes(word))).toEqual(own);
});

test('the stylesheet fits in 9,000 bytes', () => {
  expect(gzipSync(readFileSync('packages/react/dist/styles.css')).length).toBeLessThanOrEqual(9000);
});
