import { useState } from 'react';
import { read, write } from '../site/storage';
import { useToday } from './clock';

const KEY = 'games:daily:in-progress';
/** A reload this soon after a move goes back to the game, even if midnight has passed. */
const GRACE_MS = 3_600_000;

export function noteProgress(day: number, finished: boolean): void {
  if (!finished) write(KEY, `${day} ${Date.now()}`);
  else if (read(KEY)?.startsWith(`${day} `)) write(KEY, '');
}

function dayToOpen(today: number): number {
  const [day, movedAt = 0] = (read(KEY) ?? '').split(' ').map(Number);
  return day === today - 1 && Date.now() - movedAt < GRACE_MS ? day : today;
}

/** The day on the page. It stays put over midnight, until the player moves on. */
export function usePuzzleDay(): { day?: number; moveOn?: () => void } {
  const today = useToday();
  const [day, setDay] = useState<number>();
  if (day === undefined && today !== undefined) setDay(dayToOpen(today));
  if (day === undefined || today === undefined || day === today) return { day };
  return {
    day,
    moveOn() {
      noteProgress(day, true);
      setDay(today);
    },
  };
}
