import { randomSeed, type Result, type SaveError } from '@games/core';
import { readAnyResult, writeResult, type AnyResult } from '@games/core/daily';
import { useMemo } from 'react';
import type { GameId } from '../site/Segments';
import { RESULT_PREFIX } from './records';
import { askToPersist, keysFrom, read, useStorageRevision, write } from './storage';

export type ResultKind = AnyResult['game'];
export type Finish = Pick<AnyResult, 'view' | 'hintsUsed'>;

/** A safari counts as Bug Buster, so one streak runs through both. */
export const familyOf = (game: ResultKind): GameId => (game === 'safari' ? 'bug-buster' : game);

export const dailyId = (game: ResultKind, day: number): string => `daily-${game}-${day}`;

/** The day whose puzzle this was. One begun late has no `day`, so that it counts for no streak. */
export function dailyOf({ id, day }: AnyResult): number | undefined {
  const fromId = /^daily-[a-z-]+-(\d+)$/.exec(id)?.[1];
  return day ?? (fromId ? Number(fromId) : undefined);
}

/** Keeps a finished game. A daily puzzle keeps its first result. */
export function record(
  game: ResultKind,
  { view, hintsUsed }: Finish,
  daily?: { day: number; onTime: boolean },
): void {
  const id = daily ? dailyId(game, daily.day) : randomSeed().slice(-14);
  if (read(RESULT_PREFIX + id) !== null) return;
  const day = daily?.onTime ? daily.day : undefined;
  write(
    RESULT_PREFIX + id,
    writeResult({ id, finishedAt: Date.now(), day, hintsUsed, game, view } as AnyResult),
  );
  askToPersist();
}

export const recordMastermind = (finish: Finish): void => record('mastermind', finish);
export const recordBugBuster = (finish: Finish): void => record('bug-buster', finish);
export const recordSafari = (finish: Finish): void => record('safari', finish);

const parsed = new Map<string, Result<AnyResult, SaveError>>();

export function parseResult(text: string): Result<AnyResult, SaveError> {
  const result = parsed.get(text) ?? readAnyResult(text);
  parsed.set(text, result);
  return result;
}

/** Text that cannot be read stays in storage, for the version or the backup that can mend it. */
function parse(text: string | null): AnyResult | undefined {
  const result = text === null ? undefined : parseResult(text);
  return result?.ok ? result.value : undefined;
}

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
export function useResultLookup(): (id: string) => AnyResult | undefined {
  const isMounted = useStorageRevision() !== undefined;
  return (id) => (isMounted ? parse(read(RESULT_PREFIX + id)) : undefined);
}

/** The results whose id begins with `idPrefix`, newest first. Undefined until the page has mounted. */
export function useResults(idPrefix = ''): AnyResult[] | undefined {
  const revision = useStorageRevision();
  return useMemo(() => {
    if (revision === undefined) return undefined;
    const results = keysFrom(RESULT_PREFIX + idPrefix).flatMap((key) => parse(read(key)) ?? []);
    return results.sort((a, b) => b.finishedAt - a.finishedAt);
  }, [revision, idPrefix]);
}
