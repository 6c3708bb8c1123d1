import { createGame } from '@games/core/mastermind';
import { createPuzzle } from '@games/core/puzzle';
import { expect, test } from 'vitest';
import { lockOf } from './lock';
import { seedOfDay } from './seed';

test("a day's puzzles never change", () => {
  expect(createGame({ seed: seedOfDay(70) }).secret.join('')).toBe('27913');
  expect(createPuzzle(lockOf(72)).value.secret.join('')).toBe('9238');
});
