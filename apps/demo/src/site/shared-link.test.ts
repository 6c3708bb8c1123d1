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

test.each([
  '/puzzles/?sheet',
  '/puzzles/?sheet=6n1by&stage=6',
  '/puzzles/?riddle',
  '/puzzles/?riddle=682.1.0_614.0.1',
  '/puzzles/?riddle=682.1.0_614.0.1&play',
  '/puzzles/?riddle=682.1.0_614.0.1&repeats&solve',
  '/playground/?game=safari',
  '/playground/?game=puzzle&lang=fr',
  '/playground/?accent=%23ff0000',
  '/playground/?theme=dark&corners=12',
])('%s, from the address bar, survives punctuation', (address) => {
  const { pathname, searchParams } = new URL(address, 'https://example.com');
  for (const end of ['', '.', ',', '!', ')', ').'])
    expect(opened(address + end)).toEqual({
      path: pathname,
      query: Object.fromEntries(searchParams),
    });
});

test.each(['alphabet', 'sheet', 'word', 'prize'])('%s keeps its own punctuation', (name) => {
  expect(readQuery(`?${name}=ab!`).get(name)).toBe('ab!');
});

test('a seed keeps its own punctuation, and a wrong day stays wrong', () => {
  expect(readQuery('?preset=classic&seed=club.').get('seed')).toBe('club.');
  for (const day of ['-1', '1.5', '.']) expect(readQuery(`?day=${day}`).get('day')).toBe(day);
});
