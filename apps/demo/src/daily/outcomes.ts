import type { FinishedGame } from '@games/core/progress';
import { dailyId, type Family } from '../progress/keys';
import { useResultLookup } from '../progress/results';

export const PUZZLES = ['mastermind', 'lock', 'bug'] as const;

export type Puzzle = (typeof PUZZLES)[number];

export const puzzleOf = (family: Family): Puzzle => (family === 'bug-buster' ? 'bug' : family);

export const familyOfPuzzle = (puzzle: Puzzle): Family =>
  puzzle === 'bug' ? 'bug-buster' : puzzle;

export type Outcome = { won: boolean; isLate: boolean; result: FinishedGame };

/** How each of a day's finished puzzles ended. */
export type DayOutcomes = Partial<Record<Puzzle, Outcome>>;

const outcomeOf = (result?: FinishedGame): Outcome | undefined =>
  result && { won: result.view.status === 'won', isLate: result.day === undefined, result };

export function useDayOutcomes(): (day?: number) => DayOutcomes {
  const resultOf = useResultLookup();
  return (day = NaN) => ({
    mastermind: outcomeOf(resultOf(dailyId('mastermind', day))),
    lock: outcomeOf(resultOf(dailyId('mastermind-puzzle', day))),
    bug: outcomeOf(resultOf(dailyId('safari', day)) ?? resultOf(dailyId('bug-buster', day))),
  });
}
