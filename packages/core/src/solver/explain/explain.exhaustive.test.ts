import { test } from 'vitest';
import { checkSteps } from './testing';

test('every step follows from the turns that it cites, needs them all, and together they miss nothing', () => {
  checkSteps(300);
});
