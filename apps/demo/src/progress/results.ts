import { randomSeed } from '@games/core';
import { writeResult } from '@games/core/daily';
import type { FinishedGame } from '@games/core/progress';
import { useMemo } from 'react';
import {
  LADDER_ID_PREFIX,
  RESULT_PREFIX,
  resultIdAt,
  type LockName,
  type ResultKind,
} from './keys';
import { resultIn, worthOf } from './order';
import { readBoard, resultIdFor } from './plays';
import { releasedLock, releasedLockIds } from './released-locks';
import { keysFrom, read, useStorageRevision, write } from './storage';

export type Finish = Pick<FinishedGame, 'view' | 'hintsUsed' | 'help'>;

/** The day whose puzzle this was. One begun late has no `day`, so that it counts for no streak. */
export function dailyOf({ id, day }: FinishedGame): number | undefined {
  const fromId = /^daily-[a-z-]+-(\d+)$/.exec(id)?.[1];
  return day ?? (fromId ? Number(fromId) : undefined);
}

/** The lock of the ladder that this was. */
export function ladderOf({ id }: FinishedGame): LockName | undefined {
  return id.startsWith(LADDER_ID_PREFIX)
    ? id.slice(LADDER_ID_PREFIX.length).replace('-', '.')
    : undefined;
}

export function resultOf(id: string): FinishedGame | undefined {
  const [kept, released] = [resultIn(read(RESULT_PREFIX + id)), releasedLock(id)];
  return released && (!kept || worthOf(released) > worthOf(kept)) ? released : kept;
}

/** The results whose id begins with `idPrefix`, newest first. */
export function resultsFrom(idPrefix: string): FinishedGame[] {
  const ids = new Set([
    ...keysFrom(RESULT_PREFIX + idPrefix).map((key) => key.slice(RESULT_PREFIX.length)),
    ...releasedLockIds().filter((id) => id.startsWith(idPrefix)),
  ]);
  return [...ids].flatMap((id) => resultOf(id) ?? []).sort((a, b) => b.finishedAt - a.finishedAt);
}

/** Keeps a finished game. A puzzle with an id of its own keeps its first result. */
export function record(
  game: ResultKind,
  { view, hintsUsed, help }: Finish,
  { id = randomSeed().slice(-14), day }: { id?: string; day?: number } = {},
): void {
  if (read(RESULT_PREFIX + id) !== null || releasedLock(id)) return;
  const result = { id, finishedAt: Date.now(), day, hintsUsed, help, game, view };
  write(RESULT_PREFIX + id, writeResult(result as FinishedGame));
}

/** An `onFinish` for the game under `key`. Its id comes from its board, so that it counts once on any number of devices. */
export const recorder =
  (game: ResultKind, key = '') =>
  (finish: Finish): void => {
    const board = readBoard(read(key));
    record(game, finish, { id: board && resultIdFor(board, { game, view: finish.view }) });
  };

/** The result of a puzzle whose board has given way. It is asked once, so that a board on show stays. */
export function useSettledResult(key?: string): FinishedGame | undefined {
  const id = useMemo(() => {
    const own = key && resultIdAt(key);
    return own && read(key) === null && resultOf(own) ? own : undefined;
  }, [key]);
  return useResultLookup()(id ?? '');
}

export function useUnreadableCount(): number {
  const revision = useStorageRevision();
  return useMemo(
    () =>
      revision === undefined
        ? 0
        : keysFrom(RESULT_PREFIX).filter((key) => !resultIn(read(key))).length,
    [revision],
  );
}

/** Looks up a result by its id. It finds none until the page has mounted. */
export function useResultLookup(): (id: string) => FinishedGame | undefined {
  const isMounted = useStorageRevision() !== undefined;
  return (id) => (isMounted ? resultOf(id) : undefined);
}

/** Undefined until the page has mounted. */
export function useResults(idPrefix = ''): FinishedGame[] | undefined {
  const revision = useStorageRevision();
  return useMemo(
    () => (revision === undefined ? undefined : resultsFrom(idPrefix)),
    [revision, idPrefix],
  );
}
