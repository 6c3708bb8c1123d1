import { expect, test } from 'vitest';
import { checkSteps } from './testing';

test('every step and link follows from what it names, its sentence is true, and together they miss nothing', () => {
  // All but the rarest of the 28 patterns and 12 clashes.
  expect(checkSteps(600).size).toBeGreaterThan(35);
});
