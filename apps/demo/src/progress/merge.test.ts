import { readProgress } from '@games/core/progress';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBackup, writeBackup } from './backup-file';
import { merge } from './merge';
import { writeRound } from './round';
import { game, result, rules, SECRET } from './testing/texts';

const GAME = 'games:play:mastermind:password';
const FRIEND = `${GAME}:friend`;
const DAILY = 'games:daily:mastermind:day-70';
const RESULT = 'games:result:daily-mastermind-70';
const daily = (guesses, more) => result('daily-mastermind-70', guesses, more);
const round = (number, secret) =>
  writeRound({ round: number, lock: secret && { rules, secret: [...secret].map(Number) } });

const guesses = fc.subarray(['12345', '23456', '34567', SECRET]);
const anyGame = (marks) =>
  fc.tuple(guesses, fc.record({ hintsUsed: fc.nat(1), ...marks })).map((args) => game(...args));
const anyDeal = anyGame({ secret: fc.constantFrom(SECRET, '12346'), round: fc.nat(1) });
const oneDeal = {
  [DAILY]: anyGame({}),
  [RESULT]: fc
    .tuple(
      guesses,
      fc.record({
        day: fc.constantFrom(70, undefined),
        finishedAt: fc.nat(1),
        hintsUsed: fc.nat(1),
        help: fc.constantFrom(undefined, { hints: 1, undos: 0, wrongAnswers: 0 }),
      }),
    )
    .map((args) => daily(...args)),
  'games:garden:1': fc.constantFrom('1', '2', '3'),
  'games:lock:70': fc.constantFrom('solved 0', 'solved 2', 'shown 0', 'solved 1 late'),
  'games:puzzle:1': fc.constantFrom('solved', 'shown'),
  'games:daily:mastermind:on-time-70': fc.constant('yes'),
  'games:daily:lock:in-progress': fc.constantFrom('', '70 1 5', '71 2 9', '70 3 9'),
  [`games:bookmark:${GAME}`]: fc.constantFrom('1 /mastermind/?', '2 /mastermind/?a=b'),
};
const deviceOf = (kinds) => fc.record(kinds, { requiredKeys: [] }).map((all) => ({ ...all }));
const device = deviceOf({
  ...oneDeal,
  [GAME]: anyDeal,
  [FRIEND]: anyDeal,
  [`${FRIEND}:secret`]: fc.constantFrom(round(1), round(1, SECRET), round(2, '12346')),
});
const check = (...args) => fc.assert(fc.property(...args), { seed: 18, numRuns: 150 });

test('a merge is the same in either direction, and however often it is done', () => {
  check(device, device, (a, b) => {
    const merged = merge(a, b);
    expect(merge(b, a)).toEqual(merged);
    for (const again of [a, b, merged]) {
      expect(merge(merged, again)).toEqual(merged);
      expect(merge(again, merged)).toEqual(merged);
    }
  });
});

test('three devices agree on a deal, in whichever order they meet', () => {
  const one = deviceOf(oneDeal);
  check(one, one, one, (a, b, c) => {
    expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
  });
});

test('a merge drops no key, invents no text, and never prefers a blank game', () => {
  check(device, device, (a, b) => {
    const merged = merge(a, b);
    expect(Object.keys(merged).sort()).toEqual(Object.keys({ ...a, ...b }).sort());
    for (const [key, text] of Object.entries(merged)) expect([a[key], b[key]]).toContain(text);
    if (readProgress(a[DAILY]).value?.moves)
      expect(merge({ [DAILY]: game() }, a)[DAILY]).toBe(a[DAILY]);
  });
});

test('whatever is exported is imported whole, and damage is never exported', () => {
  const damage = { 'games:theme': '{', 'games:result:a': '{', 'games:play:puzzle:9': '{' };
  check(device, (records) => {
    expect(readBackup(writeBackup({ ...records, ...damage })).value).toEqual({
      records,
      skipped: 0,
    });
  });
});

test.each([
  ['on time beats late', RESULT, daily(['12345'], { day: 70, finishedAt: 9 }), daily([SECRET])],
  ['a win beats a loss', RESULT, daily([SECRET], { finishedAt: 9 }), daily([])],
  ['the first win stays', RESULT, daily(['12345', SECRET]), daily([SECRET], { finishedAt: 9 })],
  ['a whole result mends a damaged one', RESULT, daily([]), '{"form'],
  ['a newer version’s result stays', RESULT, '{"format":"result","version":99}', daily([])],
  ['a released lock on time beats a late one', 'games:lock:1', 'shown 3', 'solved 0 late'],
  ['more stars stay', 'games:garden:1', '3', '2'],
])('%s', (_, key, kept, other) => {
  expect(merge({ [key]: kept }, { [key]: other })).toEqual({ [key]: kept });
  expect(merge({ [key]: other }, { [key]: kept })).toEqual({ [key]: kept });
});

test('a setting that was chosen here stays', () => {
  const offered = { 'games:theme': 'dark', 'games:language': 'es' };
  expect(merge({ 'games:theme': 'light' }, offered)).toEqual({
    ...offered,
    'games:theme': 'light',
  });
});

test('two players’ password goes with the game that is kept', () => {
  const inPlay = {
    [FRIEND]: game(['12345'], { seed: '1' }),
    [`${FRIEND}:secret`]: round(1, SECRET),
  };
  const blank = {
    [FRIEND]: game([], { seed: '4', secret: '12346' }),
    [`${FRIEND}:secret`]: round(4, '12346'),
  };
  expect([merge(inPlay, blank), merge(blank, inPlay)]).toEqual([inPlay, inPlay]);
});

test('a password that has no game yet never takes the place of one in play', () => {
  const inPlay = { [FRIEND]: game(['12345']), [`${FRIEND}:secret`]: round(1, SECRET) };
  const set = { [`${FRIEND}:secret`]: round(4, '12346') };
  expect([merge(inPlay, set), merge(set, inPlay)]).toEqual([inPlay, inPlay]);
});
