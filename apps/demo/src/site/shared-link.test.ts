import { expect, test } from 'vitest';
import { readQuery } from './query';
import { addressToShare } from './shared-link';

const opened = (address) => {
  const { pathname, search } = new URL(address, 'https://example.com');
  return { path: pathname, query: Object.fromEntries(readQuery(search)) };
};

test.each([
  { path: '/daily/', query: { day: '1090' } },
  { path: '/daily/', query: { day: '1090', puzzle: 'lock' } },
  { path: '/puzzles/', query: { n: '1.2' } },
  { path: '/mastermind/', query: { seed: 'wow!', preset: 'classic' } },
  { path: '/mastermind/', query: { preset: 'password', alphabet: 'ABCD.' } },
  { path: '/safari/', query: { seed: 'etc.' } },
  { path: '/safari/', query: {} },
  { path: '/challenge/', query: { c: '1-abc' } },
  { path: '/challenge/', query: { c: '1-abc_' } },
])('%j survives punctuation, added or taken away', (link) => {
  const address = addressToShare(link);
  expect(address).toMatch(/[a-z\d]$/i);
  for (const end of ['', '.', ',', '!', '?', ')', ').', '"', '…', '。', '»', '>'])
    expect(opened(address + end)).toEqual(link);
});

test('a seed keeps its own punctuation, and a wrong day stays wrong', () => {
  expect(readQuery('?preset=classic&seed=club.').get('seed')).toBe('club.');
  for (const day of ['-1', '1.5', '.']) expect(readQuery(`?day=${day}`).get('day')).toBe(day);
});
