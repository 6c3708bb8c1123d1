import { useState } from 'react';
import { forgetMoves, isDayBegun, lastMovedAt } from '../progress/days';
import { setQuery, useQuery } from '../site/address';
import { useToday } from './clock';

/** A reload this soon after a move goes back to the game, even if midnight has passed. */
const GRACE_MS = 3_600_000;

const dayToOpen = (today: number): number =>
  Date.now() - lastMovedAt(today - 1) < GRACE_MS ? today - 1 : today;

/** The day that the address asks for, or why it cannot be opened. */
function askedDay(text: string, today: number): number | 'no-number' | 'future' {
  const digits = text.normalize('NFKC').trim().replace(/^#/, '');
  if (!/^\d+$/.test(digits)) return 'no-number';
  return Number(digits) > today ? 'future' : Number(digits);
}

export type PuzzleDay = {
  day?: number;
  today?: number;
  problem?: 'no-number' | 'future';
  moveOn?: () => void;
};

/** The day on the page. Once played, it stays put over midnight, until the player moves on. */
export function usePuzzleDay(): PuzzleDay {
  const today = useToday();
  const text = useQuery().get('day');
  const [opened, setOpened] = useState<number>();
  if (today === undefined) return {};
  const isStale = opened === undefined || (opened !== today && !isDayBegun(opened));
  const resting = isStale ? dayToOpen(today) : opened;
  if (resting !== opened) setOpened(resting);
  const asked = text === null ? resting : askedDay(text, today);
  if (typeof asked === 'string') return { today, problem: asked };
  if (asked === today) return { day: today, today };
  return {
    day: asked,
    today,
    moveOn() {
      forgetMoves(resting);
      setQuery({});
      setOpened(today);
    },
  };
}
