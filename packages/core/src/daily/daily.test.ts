import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bugBuster, mastermind } from '..';
import { readChallenge, readResults } from '../progress';
import { digits, must, seeds } from '../testing/helpers';
import * as daily from '.';

const NEW_YORK = 'America/New_York';
const fixture = (name) => readFileSync(`${import.meta.dirname}/../fixtures/${name}`, 'utf8');

function cracked(guesses, rules = {}) {
  const start = mastermind.createGame({ rules, secret: digits('89734') });
  return mastermind.toView(
    guesses.reduce((game, guess) => must(mastermind.play(game, digits(guess))), start),
  );
}

function swatted(rules, seed) {
  let game = bugBuster.createGame({ rules, seed });
  while (bugBuster.toView(game).status === 'playing')
    game = must(bugBuster.play(game, bugBuster.toView(game).reachable[0]));
  return bugBuster.toView(game);
}

const result = (id, view, day) => ({
  id,
  finishedAt: 1e12,
  day,
  hintsUsed: 0,
  game: 'bug' in view ? 'bug-buster' : 'mastermind',
  view,
});

describe('the calendar', () => {
  test.each([
    ['2024-01-01T00:00:00-05:00', NEW_YORK, 0],
    ['2024-03-11T00:30:00-04:00', NEW_YORK, 70],
    ['2024-03-11T23:59:00-07:00', 'America/Los_Angeles', 70],
    ['2024-03-11T00:00:00+14:00', 'Pacific/Kiritimati', 70],
  ])('%s in %s is day %i', (time, zone, day) => {
    expect(daily.dayNumber(Date.parse(time), zone)).toBe(day);
  });

  test.each([
    ['2024-03-10T00:00:00-05:00', NEW_YORK, 23],
    ['2024-11-03T00:00:00-04:00', NEW_YORK, 25],
    ['2024-09-07T12:00:00-04:00', 'America/Santiago', 12],
  ])('from %s in %s the next day is %i hours off', (time, zone, hours) => {
    expect(daily.nextDayAt(Date.parse(time), zone) - Date.parse(time)).toBe(hours * 3_600_000);
  });
});

describe("a day's seed", () => {
  test('deals what release 912cc3a dealt with the salt written before it', () => {
    const seed = daily.dailySeed(70, 'The Herald');
    expect(seed).toBe('The Herald daily 70');
    expect(mastermind.createGame({ seed }).secret.join('')).toBe('43712');
  });

  test.each([undefined, null, '', ' ', 0])('refuses %j as a salt', (salt) => {
    expect(() => daily.dailySeed(70, salt)).toThrow('needs a salt');
  });

  test.each([undefined, NaN, 70.5, '2024-03-11'])('refuses %s as a day', (day) => {
    expect(() => daily.dailySeed(day, 'pepper')).toThrow('needs a whole number');
  });

  test('is in no view, share text or result', () => {
    const view = swatted(bugBuster.presets.habits, daily.dailySeed(70, 'pepper'));
    const shared = daily.shareText(view, { title: 'T', url: 'U' });
    const written = daily.writeResult(result('a', view, 70));
    expect(JSON.stringify(view) + shared + written).not.toContain('pepper');
  });
});

describe('statistics', () => {
  const [win, loss] = [cracked(['12345', '89734']), cracked(['12345'], { maxTurns: 1 })];
  const wins = [70, 71, 73].map((day) => result(`d${day}`, win, day));

  test.each([
    [73, 1],
    [74, 1],
    [75, 0],
  ])('wins on Monday, Tuesday and Thursday, seen on day %i', (today, currentStreak) => {
    expect(daily.statistics(wins, today)).toEqual({
      played: 3,
      won: 3,
      currentStreak,
      bestStreak: 2,
      distribution: [0, 3],
    });
  });

  test('a lost daily ends the streak, and other games do not touch it', () => {
    expect(daily.statistics([...wins, result('a', loss)], 74)).toMatchObject({
      played: 4,
      won: 3,
      currentStreak: 1,
    });
    expect(daily.statistics([...wins, result('a', loss, 74)], 74).currentStreak).toBe(0);
  });
});

test('share text holds counts only', () => {
  const text = daily.shareText(cracked(['34785', '89734']), { title: 'T', url: 'U', hintsUsed: 1 });
  expect(text).toBe('T 2/10 💡1\n🟢🔶🔶🔶⬛\n🟢🟢🟢🟢🟢\nU');
  expect(daily.shareText(swatted(bugBuster.presets.habits, '1'), { title: 'T', url: 'U' })).toMatch(
    /^T .\/3\n(🍃)*(💥|🐞)\nU$/u,
  );
});

describe('results', () => {
  const all = [
    result('a', cracked(['12345', '89734']), 70),
    result('b', cracked(['12345'], { maxTurns: 1 })),
    ...seeds(60).map((seed) =>
      result(
        seed,
        swatted(
          [bugBuster.presets.habits, {}, { width: 10, start: { x: 10, y: 1 } }][seed % 3],
          seed,
        ),
      ),
    ),
  ];
  const file = JSON.parse(daily.exportResults(all));

  test('come back whole, alone or in a file saved by an editor, without repeats', () => {
    expect(all.map((one) => must(readResults(daily.writeResult(one)))[0])).toEqual(all);
    const edited = JSON.stringify(
      { ...file, results: [...file.results, ...file.results] },
      null,
      4,
    );
    expect(must(readResults(`\ufeff${edited.replaceAll('\n', '\r\n')}`))).toEqual(all);
  });

  test('of version 1 open', () => {
    const opened = must(readResults(fixture('statistics.v1.json')));
    expect(opened).toEqual(all.slice(0, 4));
    expect(must(readResults(fixture('result.v1.json')))[0]).toEqual(all[0]);
  });

  test('a wrong file names its fault', () => {
    const broken = { ...file, results: [file.results[0], { ...file.results[1], secret: '11111' }] };
    expect(readResults(JSON.stringify(broken)).error).toEqual({
      code: 'damaged',
      field: 'results.1.secret',
    });
    expect(readResults(fixture('mastermind.v1.json')).error.code).toBe('wrong-format');
    expect(readResults(' '.repeat(20_000_001)).error.code).toBe('too-long');
  });

  test('never make the reader throw', () => {
    const value = fc.oneof(fc.jsonValue(), fc.array(fc.stringMatching(/^\d{2,5}$/)));
    const reads = (stored, field, junk) =>
      typeof readResults(JSON.stringify({ ...file, results: [{ ...stored, [field]: junk }] }))
        .ok === 'boolean';
    const fields = fc.constantFrom('secret', ...Object.keys(file.results[2]));
    fc.assert(fc.property(fc.constantFrom(...file.results.slice(0, 5)), fields, value, reads), {
      seed: 1,
      numRuns: 2000,
    });
  });
});

describe('challenges', () => {
  const challenge = {
    game: 'mastermind',
    rules: mastermind.presets.password,
    secret: digits('89734'),
  };
  const token = daily.encodeChallenge(challenge);

  test('a link of version 1 opens, also with a full stop after it', () => {
    expect(must(readChallenge(`${fixture('challenge.v1.txt').trim()}.`))).toEqual(challenge);
  });

  test('custom rules and any seed come back whole', () => {
    const rules = { ...bugBuster.presets.habits, width: 9 };
    const roundTrip = (seed) =>
      expect(
        must(readChallenge(daily.encodeChallenge({ game: 'bug-buster', rules, seed }))),
      ).toEqual({ game: 'bug-buster', rules, seed });
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (seed) => void roundTrip(seed)),
      { seed: 1 },
    );
  });

  test('the password is not in plain sight, even after base64', () => {
    expect(token + Buffer.from(token.slice(9), 'base64url').toString('latin1')).not.toMatch(
      /8.?9.?7.?3.?4/,
    );
  });

  test('any cut or changed character is noticed', () => {
    for (let at = 0; at < token.length - 1; at++) {
      expect(readChallenge(token.slice(0, at)).ok).toBe(false);
      expect(
        readChallenge(token.slice(0, at) + (token[at] === 'a' ? 'b' : 'a') + token.slice(at + 1))
          .ok,
      ).toBe(false);
    }
    expect(readChallenge(`4${token.slice(1)}`).error.code).toBe('newer-version');
  });
});
