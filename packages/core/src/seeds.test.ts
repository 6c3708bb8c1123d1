import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { bugBuster, mastermind, randomSeed } from '.';
import { hash, seededDraw } from './random';
import { must } from './testing/helpers';

// Saves, links and daily puzzles depend on these deals. Never update the snapshots.
const SEEDS = ['', '1', '2', 'hello', 'ñ🐞'];

test('a seed deals the same passwords for ever', () => {
  const deals = Object.entries(mastermind.presets).map(([name, rules]) => {
    const games = SEEDS.map((seed) => mastermind.createGame({ rules, seed }));
    return `${name} ${[...games, mastermind.rematch(games[0], '1')].map(({ secret }) => secret.join('')).join(' ')}`;
  });
  expect(deals).toMatchInlineSnapshot(`
    [
      "password 29573 29835 74385 19487 76413 61394",
      "classic 5455 2642 1615 1666 1241 6546",
      "bullsAndCows 6087 1693 6549 8569 8753 1276",
      "superMastermind 38754 48881 74576 18625 76654 21666",
    ]
  `);
});

function pathOf(rules, seed) {
  let game = bugBuster.createGame({ rules, seed });
  while (bugBuster.toView(game).status === 'playing') {
    game = must(bugBuster.play(game, bugBuster.toView(game).reachable[0]));
  }
  return game.hops.map(({ to }) => `${to.x}${to.y}`).join(' ');
}

test('a seed deals the same hops for ever', () => {
  expect(SEEDS.map((seed) => pathOf(bugBuster.presets.classic, seed))).toMatchInlineSnapshot(`
    [
      "42 43 43 32",
      "43 44 43 33 33",
      "33 23 32 22 12",
      "22",
      "34 43 44 33",
    ]
  `);
});

test.each([1, 2, 3, 10, 36, 2 ** 31 + 1, 2 ** 32])(
  'draws among %i numbers are pure-rand’s',
  (size) => {
    const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((salt) => hash('a', salt)));
    generator.jump();
    const draw = seededDraw('a');
    const many = (one) => Array.from({ length: 200 }, () => one(5, size + 4));
    expect(many(draw)).toEqual(many((min, max) => uniformInt(generator, min, max)));
  },
);

test('random seeds differ', () => {
  expect(new Set(Array.from({ length: 100 }, randomSeed)).size).toBe(100);
});

test('a seed deals the same species and trail for ever', () => {
  const { habits } = bugBuster.presets;
  const deals = SEEDS.map(
    (seed) => `${bugBuster.createGame({ rules: habits, seed }).species} ${pathOf(habits, seed)}`,
  );
  const trails = habits.species.map((species) =>
    pathOf({ ...habits, species: [species], watch: 10 }, species),
  );
  expect([...deals, ...trails]).toMatchInlineSnapshot(`
    [
      "edger 23 13 12 11 21 31 21",
      "zigzagger 32 42 41 51 52 62 63 53",
      "pacer 24 33 24 33 24 33 24 33",
      "circler 24 13 22 33 24 13",
      "circler 44 35 24 33 44 35 24",
      "44 55 66 55 44 33 22 11 22 33 44 55 66",
      "43 44 34 33 43 44 34 33 43 44 34 33 43",
      "22 13 24 15 26 15 26 35 46 45 55 54 64",
      "32 31 41 51 61 62 63 64 65 66 56 46 36",
      "44 55 66 56 65 64 63 62 61 52 42 32 43",
      "22 33 22 33 22 33 22 33 22 33 22",
    ]
  `);
});
