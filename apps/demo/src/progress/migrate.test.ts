import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { lastUnfinished } from './bookmarks';
import { dealKey } from './keys';
import { isReleasedKey, migrate } from './migrate';
import { migrateStorage } from './migrate-storage';
import { kindOf } from './records';
import { writeRound } from './round';
import { game, result, rules, stubStorage } from './testing/texts';

const SEEDED = 'games:play:mastermind:seeded';
const CUSTOM = 'games:play:mastermind:custom';
const DAY = 'games:daily:mastermind:day-70';
const OLD_DAY = 'games:daily:mastermind:0';
const onDay = (guesses) => game(guesses, { seed: 'daily 70' });

test.each(['v1', 'v2'])('every record of storage.%s is kept, under a key of today', (version) => {
  const { storage } = JSON.parse(
    readFileSync(`${import.meta.dirname}/../../e2e/fixtures/storage.${version}.json`, 'utf8'),
  );
  const { 'games:bookmarks': _, ...others } = storage;
  const { records, unreadable } = migrate(storage);
  expect(unreadable).toEqual([]);
  expect(Object.values(records)).toEqual(expect.arrayContaining(Object.values(others)));
  const isOfToday = ([key, text]) => !isReleasedKey(key) && kindOf(key).accepts(text);
  expect(Object.entries(records).filter((entry) => !isOfToday(entry))).toEqual([]);
  expect(migrate(records).records).toEqual(records);
});

test('a deal has the same key for ever, in whatever order its rules come', () => {
  const reversed = Object.fromEntries(Object.entries(rules).reverse());
  expect(dealKey(SEEDED, { rules: reversed, seed: 'a' })).toBe(
    dealKey(SEEDED, { rules, seed: 'a' }),
  );
  expect(dealKey(SEEDED, { rules, seed: 'a' })).toMatchInlineSnapshot(
    `"games:play:mastermind:seeded:deal-1jlw9mc002apf6"`,
  );
});

test('a slot’s game, password and bookmark go to the key of their deal', () => {
  const [seeded, friend] = [game(['12345'], { seed: 'a' }), game([], { seed: '1' })];
  const password = writeRound({ round: 1, lock: { rules, secret: [8, 9, 7, 3, 4] } });
  const seededKey = dealKey(SEEDED, { rules, seed: 'a' });
  const friendKey = dealKey(`${CUSTOM}:friend`, { rules });
  expect(
    migrate({
      [SEEDED]: game([], { seed: 'a' }),
      [`${SEEDED}:7`]: seeded,
      [`${SEEDED}:8`]: '{"vers',
      [`${CUSTOM}:friend:2`]: friend,
      [`${CUSTOM}:friend:2:secret`]: password,
      'games:bookmarks': `${SEEDED}:7 /mastermind/index.html?seed=a`,
    }),
  ).toEqual({
    records: {
      [seededKey]: seeded,
      [friendKey]: friend,
      [`${friendKey}:secret`]: password,
      [`games:bookmark:${seededKey}`]: '1 /mastermind/?seed=a',
    },
    unreadable: [`${SEEDED}:8`],
  });
});

test('of a day that an older tab writes too, the further copy shows', () => {
  const three = ['12345', '23456', '34567'];
  const storage = stubStorage({ [DAY]: onDay(three), [OLD_DAY]: onDay([]) });
  migrateStorage();
  expect(storage[DAY]).toBe(onDay(three));
  storage[OLD_DAY] = onDay([...three, '45678']);
  migrateStorage();
  expect(storage).toMatchObject({
    [DAY]: storage[OLD_DAY],
    'games:daily:mastermind:on-time-70': 'yes',
  });
});

test('a released game is copied once, so it never displaces the next one dealt', () => {
  const storage = stubStorage({ [CUSTOM]: game(['12345']) });
  const key = dealKey(CUSTOM, { rules });
  migrateStorage();
  expect(storage[key]).toBe(storage[CUSTOM]);
  const next = (storage[key] = game([], { round: 1, secret: '12346' }));
  migrateStorage();
  expect(storage[key]).toBe(next);
});

test('with no room for a copy, a game is moved', () => {
  const storage = stubStorage({ [CUSTOM]: game(['12345']) }, 1.5 * game().length);
  migrateStorage();
  expect({ ...storage }).toEqual({ [dealKey(CUSTOM, { rules })]: game(['12345']) });
});

test('the migration reads no result', () => {
  const storage = stubStorage({ [OLD_DAY]: onDay([]), 'games:result:a': result('a', []) });
  const getItem = vi.spyOn(Object.getPrototypeOf(storage), 'getItem');
  migrateStorage();
  expect(getItem).toHaveBeenCalledWith(OLD_DAY);
  expect(getItem).not.toHaveBeenCalledWith('games:result:a');
});

test('a released bookmark is offered with no empty query, and never for another site', () => {
  stubStorage({
    'games:play:a': game(['12345']),
    'games:play:b': game(['12345']),
    'games:bookmarks': 'games:play:a //example.com/?\ngames:play:b /safari/?',
  });
  migrateStorage();
  expect(lastUnfinished().address).toBe('/safari/');
});
