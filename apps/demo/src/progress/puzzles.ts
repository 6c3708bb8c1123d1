import type { FinishedGame } from '@games/core/progress';
import { LADDER_ID_PREFIX, type LockName } from './keys';
import { ladderOf, useResults } from './results';

export type LadderResults = ReadonlyMap<LockName, FinishedGame>;

/** The finished locks of the ladder. Undefined until the page has mounted. */
export function useLadderResults(): LadderResults | undefined {
  const results = useResults(LADDER_ID_PREFIX);
  return results && new Map(results.map((result) => [ladderOf(result) ?? '', result]));
}

/** The locks that have stood in one place. Each that is given up brings another, so the last is never lost. */
export function locksAt(place: number, results?: LadderResults): LockName[] {
  const locks: LockName[] = [];
  for (let lock = String(place); ; lock = `${place}.${locks.length + 1}`) {
    locks.push(lock);
    if (results?.get(lock)?.view.status !== 'lost') return locks;
  }
}

export function firstUnfinished(results?: LadderResults, fromPlace = 1): LockName {
  for (let place = fromPlace; ; place++) {
    const unfinished = locksAt(place, results).find((lock) => !results?.has(lock));
    if (unfinished) return unfinished;
  }
}
