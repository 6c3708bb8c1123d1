import { statistics } from '@games/core/daily';
import { createGame, createPuzzle, play, toView } from '@games/core/puzzle';
import { expect, test } from 'vitest';
import { lockOf } from '../daily/lock';
import { streakOn } from '../daily/streak';
import { isDayBegun, lastMoves, noteMove } from './days';
import { record, resultOf, resultsFrom } from './results';
import { stubStorage } from './testing/texts';

const LOCK = 'mastermind-puzzle';
const idOf = (day) => `daily-${LOCK}-${day}`;
const lock = createGame(createPuzzle(lockOf(70)).value);
const solved = {
  view: toView(play(play(lock, '0123').value, lock.secret).value),
  hintsUsed: 3,
  help: { hints: 1, undos: 0, wrongAnswers: 1 },
};

test('a lock keeps its first result, with its help', () => {
  stubStorage();
  record(LOCK, solved, { id: idOf(70), day: 70 });
  record(LOCK, { ...solved, hintsUsed: 0 }, { id: idOf(70) });
  expect(resultsFrom('')).toMatchObject([{ ...solved, game: LOCK, day: 70 }]);
});

test('released locks count once, in the statistics and the streak', () => {
  stubStorage({
    'games:lock:67': 'solved 1 late',
    'games:lock:68': 'solved 0',
    'games:lock:69': 'solved 2',
    'games:puzzle:1': 'shown',
    'games:puzzle:2': 'nonsense',
  });
  for (const day of [69, 70]) record(LOCK, solved, { id: idOf(day), day });
  expect(statistics(resultsFrom(''), 70)).toMatchObject({ played: 5, won: 4, currentStreak: 3 });
  expect(resultOf(idOf(69)).help.hints).toBe(2);
  expect(resultsFrom('ladder-')).toMatchObject([{ id: 'ladder-1', view: { gaveUp: true } }]);
});

test('a released lock that was on time counts in place of a late result', () => {
  const storage = stubStorage();
  record(LOCK, solved, { id: idOf(70) });
  storage['games:lock:70'] = 'solved 0';
  expect(resultsFrom('daily-')).toMatchObject([{ day: 70 }]);
});

test('a past day has the streak that it had then', () => {
  stubStorage();
  for (const day of [60, 61, 62, 69, 70]) record(LOCK, solved, { id: idOf(day), day });
  const results = resultsFrom('daily-');
  expect([60, 62, 70].map((day) => streakOn(day, 'lock', results))).toEqual([1, 3, 2]);
  expect(streakOn(70, 'mastermind', results)).toBe(0);
});

test('a lock is in play from its first move, not its first look, until it is over', () => {
  stubStorage({ 'games:daily:lock:in-progress': '70 0 5', 'games:daily:lock:on-time-70': 'yes' });
  expect([lastMoves(), isDayBegun(70)]).toEqual([[], false]);
  noteMove('lock', 70, 1);
  expect([lastMoves(), isDayBegun(70)]).toMatchObject([[{ family: 'lock', day: 70 }], true]);
  record(LOCK, solved, { id: idOf(70) });
  expect([lastMoves(), isDayBegun(70)]).toEqual([[], true]);
});
