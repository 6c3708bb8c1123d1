import { dailySeed } from '@games/core/daily';
import { storedAt } from './envelope';
import { LOCK_PREFIX, LOCK_RESULT } from './records';
import type { ResultKind } from './results';
import { askToPersist, read, useStorageRevision, write } from './storage';

export type DailyGame = ResultKind | 'lock';

/** Version 1 kept a daily game under one of two keys in turn. A day that is there stays there. */
function releasedKey(game: DailyGame, day: number): string | undefined {
  const key = `games:daily:${game}:${day & 1}`;
  return storedAt(key)?.origin[1] === dailySeed(day) ? key : undefined;
}

export function dailyKey(game: DailyGame, day: number): string {
  return releasedKey(game, day) ?? `games:daily:${game}:day-${day}`;
}

export const isDailyStored = (game: DailyGame, day: number): boolean =>
  read(dailyKey(game, day)) !== null;

/** A lock's clues are stored as moves, so it is begun once it has been seen. */
export const isDayBegun = (day: number): boolean =>
  (['mastermind', 'lock', 'bug-buster', 'safari'] as const).some(
    (game) => storedAt(dailyKey(game, day))?.moves,
  );

const onTimeKey = (game: DailyGame, day: number): string => `games:daily:${game}:on-time-${day}`;

/** Notes that a day's game was begun on that day. */
export function markOnTime(game: DailyGame, day: number): void {
  if (read(onTimeKey(game, day)) === null) write(onTimeKey(game, day), 'yes');
}

export function isOnTime(game: DailyGame, day: number): boolean {
  return read(onTimeKey(game, day)) !== null || !!releasedKey(game, day);
}

const FAMILIES = ['mastermind', 'lock', 'bug-buster'] as const;
type Family = (typeof FAMILIES)[number];

const lastMoveKey = (family: Family): string => `games:daily:${family}:in-progress`;

/** Notes the time of a new move. A game that was only reopened keeps its old time. */
export function noteMove(family: Family, day: number, moves: number): void {
  const position = `${day} ${moves} `;
  if (!read(lastMoveKey(family))?.startsWith(position))
    write(lastMoveKey(family), position + Date.now());
}

export function forgetMoves(day: number, families: readonly Family[] = FAMILIES): void {
  for (const key of families.map(lastMoveKey)) if (read(key)?.startsWith(`${day} `)) write(key, '');
}

/** When a game of that day that is still in play was last moved, or 0. */
export function lastMovedAt(day: number): number {
  const notes = FAMILIES.map((family) => (read(lastMoveKey(family)) ?? '').split(' ').map(Number));
  return Math.max(...notes.map(([noted, , movedAt = 0]) => (noted === day ? movedAt : 0)));
}

export type LockResult = { won: boolean; hintsUsed: number; isLate: boolean };

/** A day's lock keeps its first result. */
export function recordLock(day: number, { won, hintsUsed, isLate }: LockResult): void {
  if (read(LOCK_PREFIX + day) !== null) return;
  write(LOCK_PREFIX + day, `${won ? 'solved' : 'shown'} ${hintsUsed}${isLate ? ' late' : ''}`);
  askToPersist();
}

/** Looks up how a day's lock ended. It finds none until the page has mounted. */
export function useLockResults(): (day: number) => LockResult | undefined {
  const isMounted = useStorageRevision() !== undefined;
  return (day) => {
    const found = isMounted && LOCK_RESULT.exec(read(LOCK_PREFIX + day) ?? '');
    if (!found) return undefined;
    const [, outcome, hints, late] = found;
    return { won: outcome === 'solved', hintsUsed: Number(hints), isLate: !!late };
  };
}
