import { PUZZLE_PREFIX } from './records';
import { askToPersist, keysFrom, read, useStorageRevision, write } from './storage';

export type Outcome = 'solved' | 'shown';

/** How each finished puzzle ended, by its number. Undefined until the page has mounted. */
export function useOutcomes(): Map<number, Outcome> | undefined {
  if (useStorageRevision() === undefined) return undefined;
  return new Map(
    keysFrom(PUZZLE_PREFIX).map((key) => [
      Number(key.slice(PUZZLE_PREFIX.length)),
      read(key) === 'solved' ? 'solved' : 'shown',
    ]),
  );
}

export function recordOutcome(puzzle: number, outcome: Outcome): void {
  if (read(PUZZLE_PREFIX + puzzle) !== null) return;
  write(PUZZLE_PREFIX + puzzle, outcome);
  askToPersist();
}

export function firstUnfinished(outcomes: ReadonlyMap<number, Outcome>, from = 1): number {
  let puzzle = from;
  while (outcomes.has(puzzle)) puzzle++;
  return puzzle;
}
