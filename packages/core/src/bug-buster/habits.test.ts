import { describe, expect, test } from 'vitest';
import { must, seeds, unfairness } from '../testing/helpers';
import { createGame, odds, parseRules, play, presets, restore, review, save, toView } from '.';
import { habitualCells } from './habits';

const rules = presets.habits;
const likeliest = (view) =>
  odds(view).reduce((best, cell) => (cell.probability > best.probability ? cell : best));
const cellsOf = (text) => text.split(' ').map(([x, y]) => ({ x: Number(x), y: Number(y) }));

function playOut(options, choose) {
  let game = createGame(options);
  while (toView(game).status === 'playing') game = must(play(game, choose(toView(game))));
  return game;
}

test.each([
  ['bouncer', '33 44', '55'],
  ['bouncer', '53 64', '55'],
  ['bouncer', '55 66', '55'],
  ['bouncer', '21 11', '21'],
  ['circler', '33 43', '44'],
  ['circler', '33 42', '53'],
  ['circler', '26 36', '26'],
  ['zigzagger', '23 32 43', '52'],
  ['zigzagger', '22 32 33', '43'],
  ['zigzagger', '33 43', '42 44'],
  ['edger', '23', '13'],
  ['edger', '31', '41'],
  ['edger', '61', '62'],
  ['edger', '16', '15'],
  ['muncher', '33', '42'],
  ['muncher', '63', '62'],
  ['pacer', '33 24', '33'],
])('a %s that went %s goes to %s', (species, trail, expected) => {
  const cells = cellsOf(trail);
  const hops = cells.slice(1).map((to, index) => ({ from: cells[index], to }));
  expect(habitualCells(species, cells.at(-1), hops, { x: 6, y: 1 }, rules)).toEqual(
    cellsOf(expected),
  );
});

test('every species is as likely, and stays secret until the end', () => {
  const games = seeds(1200).map((seed) => createGame({ rules, seed }));
  expect(
    unfairness(
      games.map((game) => game.species),
      6,
    ),
  ).toBeLessThan(4);
  expect(new Set(games.map((game) => Object.keys(toView(game)).join())).size).toBe(1);
  expect(toView(games[0])).not.toHaveProperty('species');
  expect(toView(playOut({ rules, seed: '0' }, likeliest)).species).toBe(games[0].species);
});

describe('odds', () => {
  test('the review tells a good pick from a poor one', () => {
    const sure = { rules: { ...rules, species: ['pacer'], randomness: 0 }, seed: 'a' };
    expect(review(toView(playOut(sure, likeliest))).picks).toMatchObject([
      { chance: 1, even: false },
    ]);
    const poor = review(
      toView(playOut(sure, (view) => odds(view).find((cell) => !cell.probability))),
    );
    expect(poor.picks[0]).toMatchObject({ chance: 0, best: { probability: 1 } });
    expect(poor.strayed).not.toContain(true);
  });
});

test('a save keeps the species, and refuses one that the rules lack', () => {
  const game = playOut({ rules, seed: 'a' }, ({ reachable }) => reachable[0]);
  expect(must(restore(save(game)))).toEqual(game);
  expect(restore(JSON.stringify({ ...JSON.parse(save(game)), species: 'moth' })).error.field).toBe(
    'species',
  );
});

test.each([
  { species: ['moth'] },
  { species: ['pacer', 'pacer'] },
  { randomness: 2 },
  { watch: 11 },
])('%j is refused', (change) => {
  expect(parseRules(change).error.field).toBe(Object.keys(change)[0]);
});
