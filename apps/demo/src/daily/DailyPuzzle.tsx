import { dayNumber } from '@games/core/daily';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { OnePlay } from '../play/OnePlay';
import { useBookmark } from '../play/use-bookmark';
import { isLate, markOnTime, noteMove } from '../progress/days';
import { dailyId, dailyKey, familyOf, type ResultKind } from '../progress/keys';
import type { Finish } from '../progress/results';
import { useQuery } from '../site/address';
import { puzzleOf } from './outcomes';
import { seedOfDay } from './seed';

/** There is no day until the page has mounted. */
export type DailyProps = { day?: number; ending: ReactNode };

export function optionsFor(
  game: ResultKind,
  day?: number,
): { seed?: string; storageKey?: string; allowGiveUp: true; playAgain: false } {
  const dated = day !== undefined && { seed: seedOfDay(day), storageKey: dailyKey(game, day) };
  return { ...dated, allowGiveUp: true, playAgain: false };
}

type Props = DailyProps & {
  id: ResultKind;
  game: Finish;
  /** How much the player has done, where that is not the length of the history. */
  moves?: number;
  children: ReactElement;
};

/** One daily game: it notes each move, and whether it was begun on time. */
export function DailyPuzzle({
  id,
  day,
  ending,
  game,
  moves = game.view.history.length,
  children,
}: Props): ReactElement {
  const family = familyOf(id);
  const finished = game.view.status !== 'playing';
  const isAskedFor = useQuery().has('day');
  useBookmark(optionsFor(id, day).storageKey, { day: String(day), puzzle: puzzleOf(family) });

  // A lock is solved in the head, so to see its clues is to begin it.
  const isBegun = finished || moves > 0 || family === 'lock';
  useEffect(() => {
    if (day !== undefined && day >= dayNumber(Date.now()) && isBegun) markOnTime(id, day);
  }, [id, day, isBegun]);

  useEffect(() => {
    // A past day from the calendar is in the address, and must not take the place of today.
    if (day === undefined || (isAskedFor && day !== dayNumber(Date.now()))) return;
    if (moves && !finished) noteMove(family, day, moves);
  }, [family, day, isAskedFor, finished, moves]);

  const onTimeDay = (): number | undefined =>
    day !== undefined && !isLate(family, day, dayNumber(Date.now())) ? day : undefined;
  return (
    <OnePlay
      kind={id}
      id={day === undefined ? undefined : dailyId(id, day)}
      {...{ game, onTimeDay, ending }}
    >
      {children}
    </OnePlay>
  );
}
