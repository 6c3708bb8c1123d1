import { randomSeed } from '@games/core';
import { readAnyResult, writeResult, type AnyResult } from '@games/core/daily';
import { useMemo } from 'react';
import type { GameId } from '../site/Segments';
import { keysFrom, read, useStorageRevision, useStored, write, writeAll } from '../site/storage';

// One key a result: tabs that share a key lose each other's writes.
const PREFIX = 'games:result:';

export type ResultKind = AnyResult['game'];
export type Finish = Pick<AnyResult, 'view' | 'hintsUsed'>;

/** A safari counts as Bug Buster, so one streak runs through both. */
export const familyOf = (game: ResultKind): GameId => (game === 'safari' ? 'bug-buster' : game);

export const dailyId = (game: ResultKind, day: number): string => `daily-${game}-${day}`;

/** Keeps a finished game. A daily puzzle keeps its first result. */
export function record(game: ResultKind, { view, hintsUsed }: Finish, day?: number): void {
  const id = day === undefined ? randomSeed().slice(-14) : dailyId(game, day);
  const result = { id, finishedAt: Date.now(), day, hintsUsed, game, view } as AnyResult;
  if (read(PREFIX + id) === null) write(PREFIX + id, writeResult(result));
}

export const recordMastermind = (finish: Finish): void => record('mastermind', finish);
export const recordBugBuster = (finish: Finish): void => record('bug-buster', finish);
export const recordSafari = (finish: Finish): void => record('safari', finish);

/** Adds the results not yet kept, and returns how many. Undefined, with nothing changed, if they do not fit. */
export function merge(results: readonly AnyResult[]): number | undefined {
  const added = results.filter(({ id }) => read(PREFIX + id) === null);
  return writeAll(added.map((result) => [PREFIX + result.id, writeResult(result)]))
    ? added.length
    : undefined;
}

const parsed = new Map<string, AnyResult | undefined>();

/** Text that cannot be read stays in storage, for the version that can. */
function parse(text: string | null): AnyResult | undefined {
  if (text === null) return undefined;
  if (!parsed.has(text)) {
    const result = readAnyResult(text);
    parsed.set(text, result.ok ? result.value : undefined);
  }
  return parsed.get(text);
}

export function useResult(id: string): AnyResult | undefined {
  return parse(useStored(PREFIX + id));
}

/** The results whose id begins with `idPrefix`, newest first. Undefined until the page has mounted. */
export function useResults(idPrefix = ''): AnyResult[] | undefined {
  const revision = useStorageRevision();
  return useMemo(() => {
    if (revision === undefined) return undefined;
    const results = keysFrom(PREFIX + idPrefix).flatMap((key) => parse(read(key)) ?? []);
    return results.sort((a, b) => b.finishedAt - a.finishedAt);
  }, [revision, idPrefix]);
}
