import { expect, test } from 'vitest';
import { exportBackup, restoreBackup } from './backup';
import { writeBackup } from './backup-file';
import { pack, unpack } from './packed';
import { settle } from './settle';
import { MOST_FINISHED_BOARDS } from './settle-later';
import { readAll } from './storage';
import { recordsOfDays, TEN_YEARS } from './testing/dailies';
import { game, result, stubStorage } from './testing/texts';

/** Chromium's, in characters of keys and texts. */
const QUOTA = 5 * 2 ** 20;
const dayKey = (day) => `games:daily:mastermind:day-${day}`;
const sizeOf = (records) => Object.entries(records).flat().join('').length;

test('ten years of three dailies a day fit in half of storage, and in a backup', () => {
  const all = recordsOfDays(0, TEN_YEARS);
  const results = Object.entries(all).filter(([key]) => key.startsWith('games:result:'));
  const expectEveryResult = () =>
    expect(Object.entries(readAll(results.map(([key]) => key))).join()).toBe(results.join());

  const storage = stubStorage({}, QUOTA);
  for (let day = 0; day < TEN_YEARS; day += 400) {
    for (const entry of Object.entries(recordsOfDays(day, Math.min(day + 400, TEN_YEARS))))
      storage.setItem(...entry);
    expect(settle()).toBe(true);
  }
  if (process.env.REPORT) console.log({ stored: sizeOf(storage), quota: QUOTA });
  expect(sizeOf(storage)).toBeLessThan(QUOTA / 2);
  expectEveryResult();

  const backup = exportBackup();
  stubStorage({}, QUOTA);
  expect(restoreBackup(backup).value).toMatchObject({ added: 3 * TEN_YEARS, skipped: 0 });
  expectEveryResult();
});

test('storage that an earlier release filled makes room, and its backup fits in less', () => {
  const full = recordsOfDays(0, 100);
  const storage = stubStorage(full, sizeOf(full));
  expect(settle()).toBe(true);
  expect(sizeOf(storage)).toBeLessThan(sizeOf(full) / 2);
  const other = stubStorage({}, sizeOf(full) / 2);
  expect(restoreBackup(writeBackup(full)).value).toMatchObject({ added: 300, conflicts: [] });
  expect({ ...other }).toEqual({ ...storage });
});

test('a board stays if it is new, was opened lately, or has no result that can be read', () => {
  const storage = stubStorage({
    ...recordsOfDays(1, 4 + MOST_FINISHED_BOARDS),
    [dayKey(0)]: game(['12345']),
    'games:result:daily-mastermind-1': '{"form',
    [`games:bookmark:${dayKey(2)}`]: '1 /daily/?day=2',
  });
  settle();
  expect([0, 1, 2, 3, 4].filter((day) => dayKey(day) in storage)).toEqual([0, 1, 2, 4]);
});

test('a packed result reads the same for ever, and other text is left alone', () => {
  const help = { hints: 0, undos: 0, wrongAnswers: 0 };
  const text = result('daily-mastermind-70', ['12345', '89734'], { day: 70, help });
  const results = Object.values(recordsOfDays(1, 2)).filter((one) => one.includes('"result"'));
  expect([text, ...results].map(pack)).toMatchInlineSnapshot(`
    [
      "À1Â70Ä1Å70Æ0Ç0È0É89734Ô12345Õ89734"]}",
      "À1Â1Ä1704196800000Å1Æ1Ç1È0É59638Ô12345Õ23456Õ34567Õ45678Õ56789Õ13579Õ59638"]}",
      "À3Á1Ä1704196800000Å1Æ1Ç1È2Ê4Ë5Ì8423Ò8619Õ1079Õ5621Õ0843Ó0123Õ4567Õ8423"]}",
      "À2Ã1Ä1704196800000Å1Æ1Ç1È0ÍpacerÏ23Ð30Ñ3230Õ2330Õ3230Õ2330Õ3230Õ3130ÓwÕwÕwÕwÕ21ÎcirclerÏ01Ð04Ñ1004Õ2104Õ1204Õ0104Õ0004Õ1004ÓwÕwÕwÕwÕ10ÎbouncerÏ22Ð42Ñ3342Õ4442Õ3342Õ2242Õ3342Õ4442ÓwÕwÕwÕwÕ22ÎmuncherÏ34Ð14Ñ3330Õ3230Õ3130Õ3030Õ2114Õ1214ÓwÕwÕwÕwÕ10ÎzigzaggerÏ03Ð00Ñ1400Õ2300Õ3400Õ4300Õ3200Õ4100ÓwÕwÕwÕwÕ21"]}]}",
    ]
  `);
  const others = [text.replace('password', 'ÑÀ'), 'Ç', ''];
  for (const one of [text, ...results, ...others]) expect(unpack(pack(one))).toBe(one);
});
