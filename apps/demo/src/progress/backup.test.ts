import { createTranslator } from 'use-intl';
import { expect, test } from 'vitest';
import messages from '../languages/catalogues/en.json';
import { describeImport } from '../stats/describe-import';
import { exportBackup, restoreBackup } from './backup';
import { writeBackup } from './backup-file';
import { dealKey } from './keys';
import { game, result, rules, SECRET, stubStorage } from './testing/texts';

const GAME = 'games:play:mastermind:password';
const SEEDED = 'games:play:mastermind:seeded';
const RESULT = 'games:result:daily-mastermind-70';
const daily = (more) => result('daily-mastermind-70', [SECRET], more);
const importing = (text) =>
  describeImport(restoreBackup(text).value, createTranslator({ locale: 'en', messages }));
const fileWith = (records) =>
  JSON.stringify({ ...JSON.parse(writeBackup({ [RESULT]: daily() })), records });

test('a played game replaces a board that was only opened', () => {
  stubStorage({ [GAME]: game(['12345']) });
  const backup = exportBackup();
  const storage = stubStorage({ [GAME]: game([], { secret: '12346' }) });
  expect(restoreBackup(backup).value).toMatchObject({ records: 1, conflicts: [] });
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
  expect(restoreBackup(file).value).toMatchObject({ added: 1, records: 1, skipped: 6 });
  expect({ ...storage }).toEqual({ 'games:garden:1': '2', [RESULT]: daily() });
  expect(restoreBackup(fileWith([])).value).toMatchObject({ known: 1, skipped: 1 });
});

test('an import names the games that were played two ways, and which copy it kept', () => {
  const key = dealKey(SEEDED, { rules, seed: 'a' });
  const storage = stubStorage({
    [RESULT]: daily(),
    [key]: game(['12345', '23456'], { seed: 'a' }),
  });
  const words = importing(
    writeBackup({ [RESULT]: daily({ day: 70 }), [key]: game(['34567'], { seed: 'a' }) }),
  );
  expect(words).toContain('taken from the file: Mastermind #70.');
  expect(words).toContain('kept as they are here: Mastermind (seed “a”).');
  expect(storage[RESULT]).toBe(daily({ day: 70 }));
});

test('a backup that does not fit changes nothing', () => {
  const storage = stubStorage({ 'games:garden:1': '1' }, 100);
  expect(restoreBackup(fileWith({ 'games:garden:1': '3' })).error).toEqual({ code: 'no-room' });
  expect({ ...storage }).toEqual({ 'games:garden:1': '1' });
});
