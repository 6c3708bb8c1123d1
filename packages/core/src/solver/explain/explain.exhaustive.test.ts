import { expect, test } from 'vitest';
import { presets } from '../../mastermind';
import { checkSteps } from './testing';
import { averageConclusions, countChains, midGames, puzzles } from './testing/survey';

test('every step and link follows from what it names, its sentence is true, and together they miss nothing', () => {
  // All but the rarest of the 28 patterns and 12 clashes.
  expect(checkSteps(600).size).toBeGreaterThan(35);
});

test.each([
  ['level 1', 0.98, () => puzzles({}, 1)],
  ['level 2', 0.98, () => puzzles({}, 2)],
  ['level 3', 0.98, () => puzzles({}, 3)],
  // In mid-game a few need cases within cases. A hint never gives one of those as a reason.
  ['a coached game', 0.975, () => midGames({}, 'coach')],
  [
    'classic rules',
    0.95,
    () => [...puzzles(presets.classic, 2), ...midGames(presets.classic, 'coach')],
  ],
])('in %s, a share of %d of the suppositions have a whole chain', (_, share, positions) => {
  const { whole, all } = countChains(positions());
  expect(whole).toBeGreaterThanOrEqual(share * all);
});

test('a walkthrough at level 2 averages at most ten conclusions', () => {
  expect(averageConclusions(puzzles({}, 2))).toBeLessThanOrEqual(10);
});
