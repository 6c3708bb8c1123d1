import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundle, totalLazy } from './size';

const MASTERMIND = ['treasure', 'bullsAndCows'];
const BUG_BUSTER = ['happy bug', 'mayStay'];

const [GAME, HOOK] = [18_000, 13_000];

/** Bytes over the ceiling that docs/getting-started.md admits to. Lower these; do not raise them. */
const STATED_EXCESS = { Mastermind: 5000, useMastermind: 3000, useBugBuster: 500 };

test.each([
  ['Mastermind', GAME, MASTERMIND, BUG_BUSTER],
  ['BugBuster', GAME, BUG_BUSTER, MASTERMIND],
  ['useMastermind', HOOK, MASTERMIND, BUG_BUSTER],
  ['useBugBuster', HOOK, BUG_BUSTER, MASTERMIND],
])(
  '%s is within %i bytes and its stated excess, and brings none of the other game',
  async (name, ceiling, own, other) => {
    const result = await bundle(name);
    expect(result.bytes).toBeLessThanOrEqual(ceiling + (STATED_EXCESS[name] ?? 0));
    expect(totalLazy(result)).toBeLessThanOrEqual(25_000);
    expect([...own, ...other].filter((word) => result.text.includes(word))).toEqual(own);
  },
);

test('the stylesheet fits in 9,000 bytes', () => {
  expect(gzipSync(readFileSync('packages/react/dist/styles.css')).length).toBeLessThanOrEqual(9000);
});
