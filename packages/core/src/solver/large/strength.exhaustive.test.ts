import { expect, test } from 'vitest';
import { coachedAverage } from '../../../tools/coached-average';
import { presets } from '../../mastermind';

test('following the coach on 6 of 9 with repeats averages at most 6.35 guesses', () => {
  expect(coachedAverage({ ...presets.classic, length: 6, max: 9 }, 300)).toBeLessThanOrEqual(6.35);
});
