import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bugBuster, daily, mastermind, solver } from '.';
import { must } from './testing/helpers';

const fixture = (name) =>
  readFileSync(`${import.meta.dirname}/fixtures/${name}.json`, 'utf8').trim();

describe.each([
  ['mastermind', 'mastermind', mastermind, { secret: [8, 9, 7, 3, 4] }],
  ['bug-buster', 'bug-buster-habits', bugBuster, { species: 'bouncer', score: 0 }],
])('giving up %s', (name, file, { giveUp, play, restore, save, toView }, shown) => {
  const playing = must(restore(fixture(`${file}.v1`)));
  const ended = must(giveUp(playing));
  const result = { id: 'a', finishedAt: 0, hintsUsed: 0, game: name, view: toView(ended) };

  test('is a loss that shows the answer, and ends the game for good', () => {
    expect(toView(ended)).toMatchObject({ status: 'lost', gaveUp: true, ...shown });
    expect(toView(playing)).not.toHaveProperty('gaveUp');
    expect([giveUp(ended).error, play(ended, [1]).error]).toEqual([
      { code: 'game-over' },
      { code: 'game-over' },
    ]);
  });

  test('is saved as version 2, which opens whole', () => {
    expect(save(ended)).toBe(fixture(`${name}.v2`));
    expect(must(restore(fixture(`${name}.v2`)))).toEqual(ended);
  });

  test('survives as a result and in an export', () => {
    expect(must(daily.readResult(daily.writeResult(result)))).toEqual(result);
    expect(must(daily.importResults(fixture('statistics.v2')))).toContainEqual({
      ...result,
      id: name,
    });
    expect(JSON.parse(daily.exportResults([result])).version).toBe(2);
    expect(daily.statistics([result], 0)).toMatchObject({ played: 1, won: 0 });
    expect(daily.shareText(result.view, { title: 'A', url: 'b' })).toMatch(/^A X\/\d+ 🏳️\n/);
  });
});

test('a result of version 2 opens, and what version 1 can hold is still written as that', () => {
  expect(must(daily.readResult(fixture('result.v2'))).view.gaveUp).toBe(true);
  expect(daily.writeResult(must(daily.readResult(fixture('result.v1'))))).toBe(
    fixture('result.v1'),
  );
  expect(daily.exportResults(must(daily.importResults(fixture('statistics.v1'))))).toBe(
    fixture('statistics.v1'),
  );
});

test('a game that was won cannot also have been given up', () => {
  const won = { ...JSON.parse(fixture('mastermind.v2')), moves: [[8, 9, 7, 3, 4]] };
  expect(mastermind.restore(JSON.stringify(won)).error).toEqual({
    code: 'damaged',
    field: 'gaveUp',
  });
});

test('undo takes back the last guess of a game in play, and no more', () => {
  const { createGame, play, undo } = mastermind;
  const start = createGame({ secret: [8, 9, 7, 3, 4] });
  expect(must(undo(must(play(start, [1, 2, 3, 4, 5]))))).toEqual(start);
  expect(undo(start).error).toEqual({ code: 'nothing-to-undo' });
  expect(undo(must(play(start, start.secret))).error).toEqual({ code: 'game-over' });
});

test('rules and numbers that no loop could finish are refused at once', () => {
  for (const repeats of ['never', 'anywhere']) {
    for (const change of [{ length: Infinity }, { length: NaN }, { length: 1e15, max: 1e15 }])
      expect(solver.countCodes({ ...mastermind.presets.password, repeats, ...change }).ok).toBe(
        false,
      );
  }
  expect(() => mastermind.rematch({ rules: {}, secret: [1], guesses: [] }, 'a')).toThrow(
    'whole game',
  );
  expect(
    bugBuster.move({ x: 5, y: 5 }, { width: 1e9, height: 1e9, mayStay: true }, 'a').x,
  ).toBeLessThan(7);
  expect(
    daily.readResult(fixture('result.v1').replace('"day":70', '"day":1e300')).error.field,
  ).toBe('day');
});
