import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bugBuster, daily, mastermind, puzzle, safari, solver } from '.';
import { readProgress, readResults } from './progress';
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
    expect(must(readResults(daily.writeResult(result)))[0]).toEqual(result);
    expect(must(readResults(fixture('statistics.v2')))).toContainEqual({
      ...result,
      id: name,
    });
    expect(JSON.parse(daily.exportResults([result])).version).toBe(2);
    expect(daily.statistics([result], 0)).toMatchObject({ played: 1, won: 0 });
    expect(daily.shareText(result.view, { title: 'A', url: 'b' })).toMatch(/^A X\/\d+ 🏳️\n/);
  });
});

const lockResult = must(readResults(fixture('puzzle-result.v3')))[0].view;
const newLock = puzzle.createGame({
  ...lockResult,
  history: lockResult.history.slice(0, lockResult.rules.maxTurns - 1),
});

describe.each([
  ['mastermind', mastermind, must(mastermind.restore(fixture('mastermind.v1'))), 'mastermind.v3'],
  [
    'bug-buster',
    bugBuster,
    must(bugBuster.restore(fixture('bug-buster-habits.v1'))),
    'bug-buster.v3',
  ],
  ['safari', safari, must(safari.play(safari.createGame({ seed: 'a' }), 'watch')), 'safari.v2'],
  ['mastermind-puzzle', puzzle, must(puzzle.play(newLock, newLock.history[0].guess)), 'puzzle.v2'],
  ['mastermind-puzzle', puzzle, newLock, 'unanswered-puzzle.v3'],
])('ending %s for a reason', (name, { end, giveUp, restore, save, toView }, playing, file) => {
  const endReason = 'Time is up. ⏰ {"<b>';
  const ended = must(end(playing, endReason));
  const view = toView(ended);
  const result = { id: file.replace('.', '-'), finishedAt: 0, hintsUsed: 0, game: name, view };

  test('is the loss that giving up is, with the reason in place of gaveUp', () => {
    const { gaveUp, ...lost } = toView(must(giveUp(playing)));
    expect(view).toStrictEqual({ ...lost, endReason });
    for (const again of [giveUp(ended), end(ended, 'Again'), end(must(giveUp(playing)), 'Late')])
      expect(again.error).toEqual({ code: 'game-over' });
  });

  test('survives a save, a stored game, a result and an export', () => {
    expect(save(ended)).toBe(fixture(file));
    expect(must(restore(fixture(file)))).toEqual(ended);
    const origin = JSON.stringify(name === 'mastermind-puzzle' ? ['puzzle'] : []);
    const stored = { version: 1, origin, round: 0, save: save(ended), hintsUsed: 0, notes: {} };
    expect(must(readProgress(JSON.stringify(stored)))).toMatchObject({ game: name, view });
    const written = [daily.writeResult(result), daily.exportResults([result])];
    expect(written.map((text) => JSON.parse(text).version)).toEqual([4, 4]);
    expect(written.map((text) => must(readResults(text)))).toEqual([[result], [result]]);
    expect(must(readResults(fixture('statistics.v4')))).toContainEqual(result);
  });

  test('counts as a loss, and is shared with no white flag and no reason', () => {
    expect(daily.statistics([result], 0)).toMatchObject({ played: 1, won: 0 });
    const share = (game) => daily.shareText(toView(game), { title: 'A', url: 'b' });
    expect(share(ended)).toBe(share(must(giveUp(playing))).replace(' 🏳️', ''));
  });

  test('takes only text that can be shown, from a program or from a file', () => {
    expect(restore(save(must(end(playing, 'x'.repeat(500))))).ok).toBe(true);
    const changed = (text, fields) => JSON.stringify({ ...JSON.parse(text), ...fields });
    const wrong = ['', ' \n', 7, null, {}, 'x'.repeat(501)];
    for (const reason of [...wrong, undefined])
      expect(() => end(playing, reason)).toThrow('not blank, of up to 500 characters');
    for (const fields of [...wrong.map((reason) => ({ endReason: reason })), { gaveUp: true }]) {
      const damaged = { code: 'damaged', field: 'endReason' };
      expect(restore(changed(save(ended), fields)).error).toEqual(damaged);
      expect(readResults(changed(daily.writeResult(result), fields)).error).toEqual(damaged);
    }
  });
});

test('a result of version 4 opens', () => {
  expect(must(readResults(fixture('result.v4')))[0].view.endReason).toContain('Time is up.');
});

test('a result of version 2 opens, and what version 1 can hold is still written as that', () => {
  expect(must(readResults(fixture('result.v2')))[0].view.gaveUp).toBe(true);
  expect(daily.writeResult(must(readResults(fixture('result.v1')))[0])).toBe(fixture('result.v1'));
  expect(daily.exportResults(must(readResults(fixture('statistics.v1'))))).toBe(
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
  expect(readResults(fixture('result.v1').replace('"day":70', '"day":1e300')).error.field).toBe(
    'day',
  );
});
