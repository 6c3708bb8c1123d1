import { expect, test } from 'vitest';
import { createGame, giveUp, presets, toView } from '.';
import { must } from '../testing/helpers';
import { judging, playOut } from '../testing/safari-players';
import { par } from './par';
import { breakEven } from './review';

const judge = judging(breakEven(presets.safari));
const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed));
const pointsOf = (game) => toView(game).bugs.map(({ points }) => points);

test('where the hops were seen, par is exactly what the judge scores on that seed', () => {
  for (const seed of seeds(15)) {
    const judged = playOut(seed, judge);
    expect(par(toView(judged))).toEqual(pointsOf(judged));
    expect(par(toView(playOut(seed, () => 'watch')))).toEqual(pointsOf(judged));
  }
});

test('a bug that nobody can read ends the search, and is worth next to nothing', () => {
  const game = createGame({ seed: 'a', rules: { randomness: 1, watchCost: 5, missCost: 100 } });
  const [points, ...others] = par(toView(must(giveUp(game))));
  expect(others).toEqual([]);
  expect(points).toBeLessThan(30);
});
