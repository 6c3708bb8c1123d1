import { readProgress } from '@games/core/progress';
import { createTranslator } from 'use-intl';
import { expect, test } from 'vitest';
import en from '../languages/catalogues/en.json';
import es from '../languages/catalogues/es.json';
import { describeImport } from '../stats/describe-import';
import { otherGames } from './other-games';
import { exportBackup, restoreBackup } from './backup';
import { writeBackup } from './backup-file';
import { bookmark, lastUnfinished } from './bookmarks';
import { keepRound } from './games';
import { dealKey } from './keys';
import { pack } from './packed';
import { recorder, resultOf, resultsFrom } from './results';
import { writeRound } from './round';
import { game, result, rules, SECRET, stubStorage } from './testing/texts';

const GAME = 'games:play:mastermind:password';
const SEEDED = 'games:play:mastermind:seeded';
const RESULT = 'games:result:daily-mastermind-70';
const daily = (more) => result('daily-mastermind-70', [SECRET], more);
const importing = (text, locale = 'en') =>
  describeImport(
    restoreBackup(text).value,
    createTranslator({ locale, messages: { en, es }[locale] }),
  );
const fileWith = (records) =>
  JSON.stringify({ ...JSON.parse(writeBackup({ [RESULT]: daily() })), records });

test('a played game replaces a board that was only opened', () => {
  stubStorage({ [GAME]: game(['12345']) });
  const backup = exportBackup();
  const storage = stubStorage({ [GAME]: game([], { secret: '12346' }) });
  expect(restoreBackup(backup).value).toMatchObject({ unfinished: 1, beside: 0, conflicts: [] });
  expect(storage[GAME]).toBe(game(['12345']));
});

test('a released backup’s seeded games merge by deal, and not by slot', () => {
  const [a, b] = ['a', 'b'].map((seed) => game(['12345'], { seed }));
  const keyOf = (seed) => dealKey(SEEDED, { rules, seed });
  const storage = stubStorage({ [keyOf('a')]: a, [keyOf('b')]: game([], { seed: 'b' }) });
  restoreBackup(fileWith({ [SEEDED]: b }));
  expect(storage).toMatchObject({ [keyOf('a')]: a, [keyOf('b')]: b });
});

test('bad records are skipped and counted, and the rest come in', () => {
  const storage = stubStorage();
  const file = fileWith({
    'games:bookmarks': 'games:play:x //example.com/?\ngames:play:y /\\example.com/?',
    'games:theme': 'purple',
    'games:check-notes': 5,
    [GAME]: '{"version":1',
    [SEEDED]: 'nonsense',
    'games:garden:1': '2',
    'games:of-a-later-release': 'a',
    'another-site': 'a',
  });
  expect(restoreBackup(file).value).toMatchObject({ added: 1, levels: 1, skipped: 6 });
  expect({ ...storage }).toEqual({ 'games:garden:1': '2', [RESULT]: pack(daily()) });
  expect(restoreBackup(fileWith([])).value).toMatchObject({ known: 1, skipped: 1 });
});

const DAY = 'games:daily:mastermind:day-70';
const NOTHING = 'Games added: 0. Already here: 0.';
const FIVE = ['12345', '23456', '34567', '45678', SECRET];
const finish = (text) => {
  localStorage.setItem(GAME, text);
  recorder('mastermind', GAME)(readProgress(text).value);
};

test('an unfinished game stays, and the file’s is listed beside it, once', () => {
  const [own, other] = [game(['12345']), game(['23456', '34567'], { secret: '12346' })];
  const file = writeBackup({ [GAME]: other });
  const storage = stubStorage({ [GAME]: own });
  expect(importing(file)).toBe(
    `${NOTHING} Unfinished games added: 1. So that no game here is replaced, one is listed below.`,
  );
  expect(importing(file)).toBe(NOTHING);
  expect([storage[GAME], ...otherGames().map(({ key }) => storage[key])]).toEqual([own, other]);
  stubStorage({ [GAME]: own });
  expect(importing(file, 'es')).toContain(
    'Partidas a medias añadidas: 1. Para no sustituir ninguna de aquí, una aparece',
  );
});

test.each([
  [GAME, {}, '/mastermind/?preset=password'],
  [`${GAME}:trickster`, {}, '/mastermind/?preset=password&opponent=trickster'],
  [`${GAME}:solver`, {}, '/solver/?preset=password'],
  [dealKey(SEEDED, { rules, seed: 'a' }), { seed: 'a' }, '/mastermind/?preset=password&seed=a'],
  ['games:play:garden:3', {}, '/garden/?level=3'],
  ['games:play:safari:safari', {}, '/safari/?'],
])('another game of %s has an address', (key, deal, page) => {
  stubStorage({ [key]: game(['12345'], deal) });
  restoreBackup(writeBackup({ [key]: game(['23456'], deal) }));
  expect(otherGames().map(({ address }) => address.split(/&?other=/)[0])).toEqual([page]);
});

test('two players’ password goes beside with its game, and a new one clears the last board', () => {
  const key = `${GAME}:friend`;
  const lock = (secret) => ({ round: 1, lock: { rules, secret: [...secret].map(Number) } });
  const device = (secret) => ({
    [key]: game(['12345'], { seed: '1', secret }),
    [`${key}:secret`]: writeRound(lock(secret)),
  });
  const storage = stubStorage(device(SECRET));
  restoreBackup(writeBackup(device('12346')));
  expect(storage).toMatchObject(device(SECRET));
  expect(storage[`${otherGames()[0].key}:secret`]).toBe(writeRound(lock('12346')));
  keepRound(key, lock('12347'));
  expect(storage[key]).toBeUndefined();
});

test('a game that leaves no result stays here, even if the other device has dealt its next', () => {
  const key = `${GAME}:trickster`;
  const own = game(['12345'], { line: 'a' });
  const storage = stubStorage({ [key]: own });
  restoreBackup(writeBackup({ [key]: game(['23456'], { line: 'a', round: 1 }) }));
  expect([storage[key], otherGames().length]).toEqual([own, 1]);
});

test('a game that was carried over is brought up to date, and counts once if finished alike', () => {
  stubStorage({ [GAME]: game(['12345']) });
  expect(importing(writeBackup({ [GAME]: game(['12345', '23456']) }))).toBe(
    `${NOTHING} Unfinished games brought up to date: 1.`,
  );
  finish(game(FIVE));
  const file = exportBackup();
  stubStorage();
  finish(game(FIVE, { hintsUsed: 1 }));
  expect(importing(file)).toBe('Games added: 0. Already here: 1.');
  finish(game(FIVE, { retries: 1 }));
  finish(game(FIVE, { round: 1 }));
  expect(resultsFrom('')).toHaveLength(3);
});

test('so does one that an earlier release finished alike, under ids drawn at random', () => {
  const device = (id, guesses) => ({ [`games:result:${id}`]: result(id, guesses) });
  const [a, b, c, d] = [...'abcd'].map((letter) => letter.repeat(14));
  stubStorage(device(a, FIVE));
  const file = writeBackup({ ...device(b, FIVE), ...device(c, FIVE), ...device(d, FIVE.slice(1)) });
  expect(importing(file)).toBe('Games added: 2. Already here: 1.');
  expect(importing(file)).toBe('Games added: 0. Already here: 3.');
});

test('a day won in 3 guesses and in 5 has one version, on its board and in its result', () => {
  const device = (guesses, finishedAt) => ({
    [DAY]: game(guesses),
    [RESULT]: result('daily-mastermind-70', guesses, { day: 70, finishedAt }),
  });
  const [three, five] = [device(FIVE.slice(2), 1), device(FIVE, 2)];
  for (const [own, other, words] of [
    [three, five, 'kept as they are here: Mastermind #70.'],
    [five, three, 'taken from the file: Mastermind #70.'],
  ]) {
    const storage = stubStorage(own);
    expect(importing(writeBackup(other))).toContain(words);
    expect({ ...storage }).toEqual(three);
  }
});

test('a day won on time counts in place of the same day played late', () => {
  stubStorage({ [RESULT]: daily() });
  const words = importing(writeBackup({ [RESULT]: daily({ day: 70, finishedAt: 9 }) }));
  expect(words).toContain('taken from the file: Mastermind #70.');
  expect(resultsFrom('')).toMatchObject([{ day: 70 }]);
});

test('a day that was finished elsewhere is no longer offered as unfinished', () => {
  stubStorage({ [DAY]: game(['12345']) });
  bookmark(DAY, '/daily/?day=70');
  expect(lastUnfinished().address).toBe('/daily/?day=70');
  expect(importing(fileWith({}))).toContain('taken from the file: Mastermind #70.');
  expect(lastUnfinished()).toBeUndefined();
});

test('an older backup of this browser changes nothing, and says so', () => {
  const [seeded, trickster] = [dealKey(SEEDED, { rules, seed: 'a' }), `${GAME}:trickster`];
  const storage = stubStorage({
    [GAME]: game(['12345']),
    [DAY]: game(['12345']),
    [seeded]: game(['12345', '23456'], { seed: 'a' }),
    [trickster]: game(['12345'], { line: 'a' }),
  });
  const older = exportBackup();
  finish(game(FIVE));
  Object.assign(storage, {
    [GAME]: game(['23456'], { round: 1, secret: '12346' }),
    [DAY]: game(FIVE),
    [RESULT]: result('daily-mastermind-70', FIVE),
    [seeded]: game(['12345', '34567'], { seed: 'a', steps: 4, help: { hints: 0, undos: 1 } }),
    [trickster]: game(['23456'], { line: 'a', round: 1 }),
  });
  const before = { ...storage };
  expect(importing(older)).toBe(NOTHING);
  expect({ ...storage }).toEqual(before);
});

test('a new browser gets everything, and hears of games, stars and settings', () => {
  const records = {
    [DAY]: game([SECRET]),
    [RESULT]: daily({ day: 70 }),
    'games:daily:mastermind:on-time-70': 'yes',
    'games:daily:mastermind:day-71': game(),
    [`games:bookmark:${DAY}`]: '1 /daily/?day=70',
    'games:garden:1': '3',
    'games:puzzle:1': 'solved',
    'games:theme': 'dark',
  };
  const storage = stubStorage();
  expect(importing(writeBackup(records))).toBe(
    'Games added: 1. Already here: 0. Older locks added: 1. Garden levels with more stars: 1. Settings taken from the file: 1.',
  );
  expect({ ...storage }).toEqual(records);

  storage[RESULT] = '{"form';
  expect(importing(writeBackup(records))).toBe(`${NOTHING} Repaired: 1.`);
  expect(resultOf('daily-mastermind-70').day).toBe(70);
});

test('a backup that does not fit changes nothing', () => {
  const storage = stubStorage({ 'games:garden:1': '1' }, 50);
  expect(restoreBackup(fileWith({ 'games:garden:1': '3' })).error).toEqual({ code: 'no-room' });
  expect({ ...storage }).toEqual({ 'games:garden:1': '1' });
});
