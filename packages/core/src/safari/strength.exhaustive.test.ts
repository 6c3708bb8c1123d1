import { expect, test } from 'vitest';
import { odds, presets, toView } from '.';
import { blind, judging, playOut, waiting } from '../testing/safari-players';

const SEEDS = Array.from({ length: 2000 }, (_, seed) => String(seed));
const pointsABug = (player) =>
  SEEDS.reduce((sum, seed) => sum + toView(playOut(seed, player)).score, 0) /
  SEEDS.length /
  presets.safari.bugs;

test('judging by the odds beats every fixed wait by 5 points a bug, and blind swats score little', () => {
  const judged = pointsABug(judging(0.7));
  // Four watches leave 60 points, so no longer wait can come near.
  const fixed = [0, 1, 2, 3].map((watches) => pointsABug(waiting(watches)));
  const unaimed = pointsABug(blind());
  if (process.env.REPORT) console.log({ judged, fixed, unaimed });
  expect(judged).toBeGreaterThanOrEqual(75);
  expect(judged - Math.max(...fixed)).toBeGreaterThanOrEqual(5);
  expect(unaimed).toBeLessThanOrEqual(30);
});

test('cells given a chance land that often', () => {
  const bands = Array.from({ length: 5 }, () => ({ cells: 0, promised: 0, landed: 0 }));
  for (const seed of SEEDS) {
    const given = [];
    const game = playOut(seed, (view) => (given.push(odds(view)), waiting(1)(view)));
    toView(game).history.forEach(({ to }, turn) => {
      for (const { x, y, probability } of given[turn]) {
        const band = bands[Math.min(4, Math.floor(probability * 5))];
        band.cells++;
        band.promised += probability;
        band.landed += Number(x === to.x && y === to.y);
      }
    });
  }
  for (const { cells, promised, landed } of bands)
    expect(Math.abs(promised - landed) / cells).toBeLessThan(0.03);
});
