import { expect, test } from 'vitest';
import { dayToShow } from './day-to-show';

/** Minutes from the midnight between days 70 and 71. */
const time = (minutes) => 1e12 + minutes * 60_000;
const move = (family, day, minutes) => ({ family, day, at: time(minutes) });
const shownAt = (minutes, lastMoves, begunOnPage) =>
  dayToShow({ today: minutes < 0 ? 70 : 71, now: time(minutes), lastMoves, begunOnPage });

test('with no move, the day turns at midnight', () => {
  expect([shownAt(-1, []), shownAt(0, [])]).toEqual([{ day: 70 }, { day: 71 }]);
});

test('a page that has been played keeps its day, however long it stays open', () => {
  expect(shownAt(600, [], 70)).toEqual({ day: 70 });
});

test('a reload returns to the puzzle for an hour after its last move', () => {
  const moves = [move('lock', 70, -10)];
  expect([-5, 49, 50].map((minutes) => shownAt(minutes, moves))).toEqual([
    { day: 70, family: 'lock' },
    { day: 70, family: 'lock' },
    { day: 71 },
  ]);
});

test('a move after midnight in yesterday’s puzzle holds it too', () => {
  const moves = [move('mastermind', 70, -2), move('bug-buster', 70, 1)];
  expect(shownAt(2, moves)).toEqual({ day: 70, family: 'bug-buster' });
});

test('a later move in today’s puzzle lets yesterday go', () => {
  const moves = [move('mastermind', 70, -2), move('lock', 71, 5)];
  expect(shownAt(6, moves)).toEqual({ day: 71, family: 'lock' });
});

test('no move opens an older day, or one still to come', () => {
  expect(shownAt(5, [move('mastermind', 69, 4), move('lock', 72, 4)])).toEqual({ day: 71 });
});
