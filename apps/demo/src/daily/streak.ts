import { statistics } from '@games/core/daily';
import type { FinishedGame } from '@games/core/progress';
import { familyOf, type Family } from '../progress/keys';

/** The streak as it stood once that day's puzzle was done. */
export function streakOn(day: number, family: Family, results: readonly FinishedGame[]): number {
  const own = results.filter(({ game }) => familyOf(game) === family);
  return statistics(own, day).currentStreak;
}
