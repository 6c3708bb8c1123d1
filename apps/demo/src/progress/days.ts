import { progressAt } from './games';
import { dailyId, dailyKey, FAMILIES, lastMoveKey, onTimeKey } from './keys';
import type { Family, ResultKind } from './keys';
import { resultOf } from './results';
import { read, write } from './storage';

const GAMES_OF: Record<Family, ResultKind[]> = {
  mastermind: ['mastermind'],
  lock: ['mastermind-puzzle'],
  'bug-buster': ['safari', 'bug-buster'],
};

export const isDailyStored = (game: ResultKind, day: number): boolean =>
  read(dailyKey(game, day)) !== null;

/** Notes that a day's game was begun before that day was over. */
export function markOnTime(game: ResultKind, day: number): void {
  if (!isOnTime(game, day)) write(onTimeKey(game, day), 'yes');
}

const isOnTime = (game: ResultKind, day: number): boolean => read(onTimeKey(game, day)) !== null;

/** Whether the day is over, and this puzzle of it was not begun in time. */
export const isLate = (family: Family, day: number, today: number): boolean =>
  day < today && !GAMES_OF[family].some((game) => isOnTime(game, day));

export type LastMove = { family: Family; day: number; at: number };

/** Notes the time of a new move. A game that was only reopened keeps its old time. */
export function noteMove(family: Family, day: number, moves: number): void {
  const position = `${day} ${moves} `;
  if (!read(lastMoveKey(family))?.startsWith(position))
    write(lastMoveKey(family), position + Date.now());
}

const isFinished = (family: Family, day: number): boolean =>
  GAMES_OF[family].some((game) => resultOf(dailyId(game, day)));

/** The last move in each family's daily puzzle, if that is still in play. */
export function lastMoves(): LastMove[] {
  return FAMILIES.flatMap((family) => {
    const [day = 0, moves, at] = (read(lastMoveKey(family)) ?? '').split(' ').map(Number);
    // Release f112e6f noted a look at a lock as no moves.
    return moves && at && !isFinished(family, day) ? { family, day, at } : [];
  });
}

export function forgetMoves(day: number): void {
  for (const key of FAMILIES.map(lastMoveKey)) if (read(key)?.startsWith(`${day} `)) write(key, '');
}

/** Whether any of the day's puzzles has been played, and not only looked at. */
export const isDayBegun = (day: number): boolean =>
  lastMoves().some((move) => move.day === day) ||
  FAMILIES.some(
    (family) =>
      isFinished(family, day) ||
      GAMES_OF[family].some((game) => progressAt(dailyKey(game, day))?.moves),
  );
