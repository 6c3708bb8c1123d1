import { expect, test } from 'vitest';
import { presets, toView } from '.';
import { judging, playOut, waiting } from '../testing/safari-players';
import { par } from './par';
import { breakEven } from './review';

const judge = judging(breakEven(presets.safari));
const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed));
const pointsOf = (game) => toView(game).bugs.map(({ points }) => points);
const mean = (numbers) => numbers.reduce((sum, one) => sum + one, 0) / numbers.length;

test('where a hasty player cut the trails short, par is right on average', () => {
  const estimated = seeds(120).flatMap((seed) => par(toView(playOut(seed, waiting(0)))));
  const scored = seeds(120).flatMap((seed) => pointsOf(playOut(seed, judge)));
  expect(Math.abs(mean(estimated) - mean(scored))).toBeLessThan(2);
});
