import type { LastMove } from '../progress/days';
import type { Family } from '../progress/keys';

/** A reload this soon after a move goes back to the game, even if midnight has passed. */
const GRACE_MS = 3_600_000;

type Moment = {
  today: number;
  now: number;
  /** The last moves in puzzles that are still in play. */
  lastMoves: readonly LastMove[];
  /** The day that the page shows already, if any of its puzzles has been played. */
  begunOnPage?: number;
};

/** `family` is the puzzle to return to. */
export type DayToShow = { day: number; family?: Family };

/** What `/daily/` shows when its address names no day. */
export function dayToShow({ today, now, lastMoves, begunOnPage }: Moment): DayToShow {
  if (begunOnPage !== undefined) return { day: begunOnPage };
  const [latest] = lastMoves
    .filter(({ day, at }) => (day === today || day === today - 1) && now - at < GRACE_MS)
    .sort((a, b) => b.at - a.at);
  return latest ? { day: latest.day, family: latest.family } : { day: today };
}
