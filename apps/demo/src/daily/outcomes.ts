import type { AnyResult } from '@games/core/daily';
import { useLockResults, type LockResult } from '../progress/days';
import { dailyId, useResultLookup } from '../progress/results';

export const PUZZLES = ['mastermind', 'lock', 'bug'] as const;

export type Puzzle = (typeof PUZZLES)[number];

export type Outcome = LockResult & { result?: AnyResult };

/** How each of a day's finished puzzles ended. */
export type DayOutcomes = Partial<Record<Puzzle, Outcome>>;

const outcomeOf = (result?: AnyResult): Outcome | undefined =>
  result && {
    won: result.view.status === 'won',
    hintsUsed: result.hintsUsed,
    isLate: result.day === undefined,
    result,
  };

export function useDayOutcomes(): (day?: number) => DayOutcomes {
  const lockOn = useLockResults();
  const resultOf = useResultLookup();
  return (day = NaN) => ({
    mastermind: outcomeOf(resultOf(dailyId('mastermind', day))),
    lock: lockOn(day),
    bug: outcomeOf(resultOf(dailyId('safari', day)) ?? resultOf(dailyId('bug-buster', day))),
  });
}
