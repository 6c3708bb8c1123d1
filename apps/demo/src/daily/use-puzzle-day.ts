import { useToday } from '@games/react';
import { useState } from 'react';
import { forgetMoves, isDayBegun, lastMoves } from '../progress/days';
import { setQuery, useQuery } from '../site/address';
import { latestDayAt } from './dates';
import { dayToShow, type DayToShow } from './day-to-show';
import { puzzleOf, type Puzzle } from './outcomes';

/** The day that the address asks for, or why it cannot be opened. A friend's today may be tomorrow here. */
function askedDay(text: string): number | 'no-number' | 'future' {
  const digits = text.normalize('NFKC').trim().replace(/^#/, '');
  if (!/^\d+$/.test(digits)) return 'no-number';
  return Number(digits) > latestDayAt(Date.now()) ? 'future' : Number(digits);
}

export type PuzzleDay = {
  day?: number;
  today?: number;
  /** The puzzle that was being played a moment ago. */
  resumed?: Puzzle;
  problem?: 'no-number' | 'future';
  moveOn?: () => void;
};

function restingDay(today: number, opened?: DayToShow): DayToShow {
  if (opened?.day === today) return opened;
  const begunOnPage = opened && isDayBegun(opened.day) ? opened.day : undefined;
  const next = dayToShow({ today, now: Date.now(), lastMoves: lastMoves(), begunOnPage });
  return next.day === opened?.day ? opened : next;
}

/** The day on the page. Once played, it stays put over midnight, until the player moves on. */
export function usePuzzleDay(): PuzzleDay {
  const today = useToday();
  const text = useQuery().get('day');
  const [opened, setOpened] = useState<DayToShow>();
  if (today === undefined) return {};
  const resting = restingDay(today, opened);
  if (resting !== opened) setOpened(resting);
  const asked = text === null ? resting.day : askedDay(text);
  if (typeof asked === 'string') return { today, problem: asked };
  const resumed = asked === resting.day && resting.family ? puzzleOf(resting.family) : undefined;
  if (asked === today) return { day: today, today, resumed };
  return {
    day: asked,
    today,
    resumed,
    moveOn() {
      forgetMoves(today - 1);
      setQuery({});
      setOpened({ day: today });
    },
  };
}
