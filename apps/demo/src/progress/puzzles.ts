import type { FinishedGame } from '@games/core/progress';
import { LADDER_ID_PREFIX } from './keys';
import { ladderOf, useResults } from './results';

export type LadderResults = ReadonlyMap<number, FinishedGame>;

/** The finished lock puzzles, by their numbers. Undefined until the page has mounted. */
export function useLadderResults(): LadderResults | undefined {
  const results = useResults(LADDER_ID_PREFIX);
  return results && new Map(results.map((result) => [ladderOf(result) ?? 0, result]));
}

export function firstUnfinished(results: LadderResults = new Map(), from = 1): number {
  let puzzle = from;
  while (results.has(puzzle)) puzzle++;
  return puzzle;
}
