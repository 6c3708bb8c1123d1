import type { FinishedGame } from '../formats/result';

export type Statistics = {
  readonly played: number;
  readonly won: number;
  /** Daily puzzles won on days in a row, up to today, or to yesterday while today's is still to play. */
  readonly currentStreak: number;
  readonly bestStreak: number;
  /** How many wins took one turn, two turns, and so on. A lock's turns are its answers. Safaris are not counted. */
  readonly distribution: readonly number[];
};

/** A result, or what `readProgress` gives for a finished game, with its day. */
type Outcome = Pick<FinishedGame, 'game' | 'view' | 'day'>;

/** Pass the results of one game, since a streak is of one daily puzzle. A safari is a Bug Buster. */
export function statistics(
  results: readonly (FinishedGame | Outcome)[],
  today: number,
): Statistics {
  const wins = results.filter(({ view }) => view.status === 'won');
  const winningDays = new Set(wins.flatMap(({ day }) => day ?? []));
  const streakTo = (last: number): number => {
    let days = 0;
    while (days < winningDays.size && winningDays.has(last - days)) days++;
    return days;
  };

  const distribution: number[] = [];
  for (const { view } of wins.filter(({ game }) => game !== 'safari')) {
    const turns = ('attempts' in view ? view.attempts : view.history).length;
    distribution[turns - 1] = (distribution[turns - 1] ?? 0) + 1;
  }
  return {
    played: results.length,
    won: wins.length,
    currentStreak: streakTo(results.some(({ day }) => day === today) ? today : today - 1),
    bestStreak: [...winningDays].reduce(
      (best, day) => (winningDays.has(day + 1) ? best : Math.max(best, streakTo(day))),
      0,
    ),
    distribution: Array.from(distribution, (games: number | undefined) => games ?? 0),
  };
}
