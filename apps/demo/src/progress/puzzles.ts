import { keysFrom, read, useStorageRevision, write } from '../site/storage';

// One key a puzzle, so that two tabs cannot undo each other.
const PREFIX = 'games:puzzle:';

export type Outcome = 'solved' | 'shown';

/** How each finished puzzle ended, by its number. Undefined until the page has mounted. */
export function useOutcomes(): Map<number, Outcome> | undefined {
  if (useStorageRevision() === undefined) return undefined;
  return new Map(
    keysFrom(PREFIX).map((key) => [
      Number(key.slice(PREFIX.length)),
      read(key) === 'solved' ? 'solved' : 'shown',
    ]),
  );
}

export function recordOutcome(puzzle: number, outcome: Outcome): void {
  if (read(PREFIX + puzzle) === null) write(PREFIX + puzzle, outcome);
}

export function firstUnfinished(outcomes: ReadonlyMap<number, Outcome>, from = 1): number {
  let puzzle = from;
  while (outcomes.has(puzzle)) puzzle++;
  return puzzle;
}
