import { randomSeed } from '@games/core';
import { writeResult } from '@games/core/daily';
import type { FinishedGame } from '@games/core/progress';
import { useMemo } from 'react';
import { LADDER_ID_PREFIX, RESULT_PREFIX, type LockName, type ResultKind } from './keys';
import { parseResult, worthOf } from './order';
import { releasedLock, releasedLockIds } from './released-locks';
import { askToPersist, keysFrom, read, useStorageRevision, write } from './storage';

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

/** Text that cannot be read stays in storage, for the version or the backup that can mend it. */
function parse(text: string | null): FinishedGame | undefined {
  const result = text === null ? undefined : parseResult(text);
  return result?.ok ? result.value : undefined;
}

export function resultOf(id: string): FinishedGame | undefined {
  const [kept, released] = [parse(read(RESULT_PREFIX + id)), releasedLock(id)];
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
  askToPersist();
}

export const recordMastermind = (finish: Finish): void => record('mastermind', finish);
export const recordLock = (finish: Finish): void => record('mastermind-puzzle', finish);
export const recordBugBuster = (finish: Finish): void => record('bug-buster', finish);
export const recordSafari = (finish: Finish): void => record('safari', finish);

export function useUnreadableCount(): number {
  const revision = useStorageRevision();
  return useMemo(
    () =>
      revision === undefined
        ? 0
        : keysFrom(RESULT_PREFIX).filter((key) => !parse(read(key))).length,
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
