import { expect, test } from 'vitest';
import { seededDraw } from '../random';
import { must, seeds } from '../testing/helpers';
import { createGame, odds, play, presets, toView } from '.';

const rules = presets.habits;
const likeliest = (view) =>
  odds(view).reduce((best, cell) => (cell.probability > best.probability ? cell : best));

function playOut(options, choose) {
  let game = createGame(options);
  while (toView(game).status === 'playing') game = must(play(game, choose(toView(game))));
  return game;
}

/** How many of 10,000 games each way of picking wins. */
function winsUnder(preset) {
  const draw = seededDraw('player');
  const wins = (choose) =>
    seeds(10_000).filter(
      (seed) => toView(playOut({ rules: preset, seed }, choose)).status === 'won',
    ).length;
  const reasoning = wins(likeliest);
  const random = wins(({ reachable }) => reachable[draw(0, reachable.length - 1)]);
  if (process.env.REPORT) console.log({ preset, reasoning, random });
  return { reasoning, random };
}

test('over 10,000 seeds, reasoning wins at least 90% and random picks at most 50%', () => {
  const { reasoning, random } = winsUnder('habits');
  expect(reasoning).toBeGreaterThanOrEqual(9000);
  expect(random).toBeLessThanOrEqual(5000);
});

test('the classic game is nearly all luck', () => {
  const { reasoning, random } = winsUnder('classic');
  expect(Math.abs(reasoning - random)).toBeLessThan(500);
});

test.each([
  ['classic', presets.classic],
  ['habits', rules],
  ['a short, noisy look', { ...rules, watch: 1, randomness: 0.3, mayStay: true }],
])('odds are calibrated in %s', (_, given) => {
  const bands = Array.from({ length: 11 }, () => ({ expected: 0, variance: 0, landed: 0 }));
  for (const seed of seeds(3000)) {
    let game = createGame({ rules: given, seed });
    for (let view = toView(game); view.status === 'playing'; view = toView(game)) {
      const cells = odds(view);
      expect(cells.reduce((sum, cell) => sum + cell.probability, 0)).toBeCloseTo(1, 9);
      game = must(play(game, cells[0]));
      const { bug } = toView(game);
      for (const { x, y, probability } of cells) {
        const band = bands[Math.floor(probability * 10)];
        band.expected += probability;
        band.variance += probability * (1 - probability);
        band.landed += Number(x === bug.x && y === bug.y);
      }
    }
  }
  for (const { expected, variance, landed } of bands)
    expect(Math.abs(landed - expected)).toBeLessThanOrEqual(4 * Math.sqrt(variance));
});
