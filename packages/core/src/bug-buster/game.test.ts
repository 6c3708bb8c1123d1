import { describe, expect, test } from 'vitest';
import { must, seeds, unfairness } from '../testing/helpers';
import { createGame, move, parseRules, play, presets, toView } from '.';

function swat(game, shouldCatch) {
  return toView(game)
    .reachable.map((cell) => must(play(game, cell)))
    .find((next) => toView(next).history.at(-1).caught === shouldCatch);
}

function afterMisses(misses, rules = {}) {
  return seeds(misses).reduce((game) => swat(game, false), createGame({ rules, seed: 'a' }));
}

describe('play', () => {
  test('starts at (3, 3) with five chances and 100 points', () => {
    expect(toView(afterMisses(0))).toMatchObject({ bug: { x: 3, y: 3 }, turnsLeft: 5, score: 100 });
  });

  test.each([
    [0, 100],
    [3, 40],
    [4, 20],
  ])('a catch after %i misses scores %i', (misses, score) => {
    expect(toView(swat(afterMisses(misses), true))).toMatchObject({ status: 'won', score });
  });

  test('five misses lose, and nothing follows', () => {
    const game = afterMisses(5);
    expect(toView(game)).toMatchObject({ status: 'lost', score: 0, reachable: [] });
    expect(play(game, toView(game).bug).error.code).toBe('game-over');
  });

  test('a miss costs its share of other chances', () => {
    expect(toView(afterMisses(1, { maxTurns: 3 })).score).toBe(67);
  });

  test.each([
    [{ x: 5, y: 3 }, 'outside-grid'],
    [{ x: 2.5, y: 3 }, 'outside-grid'],
    [null, 'outside-grid'],
    [{ x: 1, y: 1 }, 'not-adjacent'],
    [{ x: 3, y: 3 }, 'must-move'],
  ])('%j is refused as %s', (cell, code) => {
    expect(play(afterMisses(0, { mayStay: false }), cell).error).toEqual({ code });
  });

  test('the view does not hold the seed', () => {
    expect(JSON.stringify(toView(swat(createGame({ seed: 'hush' }), false)))).not.toContain('hush');
  });
});

describe('move', () => {
  const hops = (from, rules) => seeds(6000).map((seed) => JSON.stringify(move(from, rules, seed)));

  test.each([
    [{ x: 3, y: 3 }, true, 9],
    [{ x: 4, y: 2 }, true, 6],
    [{ x: 1, y: 1 }, true, 4],
    [{ x: 1, y: 1 }, false, 3],
  ])('from %j with mayStay %s is uniform over %i cells', (from, mayStay, cells) => {
    expect(unfairness(hops(from, { ...presets.classic, mayStay }), cells)).toBeLessThan(4);
  });

  test('consecutive seeds are unrelated', () => {
    const all = hops({ x: 3, y: 3 }, presets.classic);
    expect(
      unfairness(
        all.slice(1).map((hop, index) => all[index] + hop),
        81,
      ),
    ).toBeLessThan(4);
  });

  test('throws off the grid, where it could never land', () => {
    expect(() => move({ x: 9, y: 9 }, presets.classic, 'a')).toThrow('inside the 4 × 4 grid');
  });
});

test.each([
  [{ width: 11 }, 'width must be a whole number from 3 to 10.'],
  [{ height: 2 }, 'height must be a whole number from 3 to 10.'],
  [{ maxTurns: 21 }, 'maxTurns must be a whole number from 1 to 20.'],
  [{ start: { x: 5, y: 1 } }, 'start must be inside the grid: x from 1 to 4, y from 1 to 4.'],
  [{ mayStay: 1 }, 'mayStay must be one of true, false.'],
])('the rules %j are refused', (rules, message) => {
  expect(parseRules(rules).error.message).toBe(message);
});
