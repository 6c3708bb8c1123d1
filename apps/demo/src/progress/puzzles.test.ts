import { createPuzzle } from '@games/core/puzzle';
import { expect, test } from 'vitest';
import { ladderLock } from '../puzzles/stages';
import { firstUnfinished, locksAt } from './puzzles';

const results = (statuses) =>
  new Map(Object.entries(statuses).map(([lock, status]) => [lock, { view: { status } }]));

test('a lock that is given up has another in its place, until one is solved', () => {
  const played = { 1: 'lost', 2: 'won', 3: 'won' };
  expect(firstUnfinished(results(played))).toBe('1.2');
  expect(firstUnfinished(results(played), 2)).toBe('4');
  expect(locksAt(1, results({ ...played, 1.2: 'lost' }))).toEqual(['1', '1.2', '1.3']);
  expect(firstUnfinished(results({ ...played, 1.2: 'won' }))).toBe('4');
  expect(firstUnfinished()).toBe('1');
});

test('the lock that takes a place is another puzzle of the same stage', () => {
  const [first, second] = ['3', '3.2'].map((lock) => createPuzzle(ladderLock(lock)).value);
  expect(second).toMatchObject({ rules: first.rules, level: first.level });
  expect(second.history).not.toEqual(first.history);
});
