import { dailySeed } from '@games/core/daily';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useBookmark } from '../play/use-bookmark';
import {
  dailyKey,
  forgetMoves,
  isOnTime,
  markOnTime,
  noteMove,
  type DailyGame,
} from '../progress/days';
import {
  dailyId,
  familyOf,
  record,
  useResultLookup,
  type Finish,
  type ResultKind,
} from '../progress/results';
import { PastGame } from '../stats/PastGame';
import { today } from './clock';

/** There is no day until the page has mounted. */
export type DailyProps = { day?: number; ending: ReactNode };

export function optionsFor(
  game: DailyGame,
  day?: number,
): { seed?: string; storageKey?: string; allowGiveUp: true; playAgain: false } {
  const dated = day !== undefined && { seed: dailySeed(day), storageKey: dailyKey(game, day) };
  return { ...dated, allowGiveUp: true, playAgain: false };
}

type Props = DailyProps & { id: ResultKind; game: Finish; children: ReactElement };

/** One daily game: it notes each move, and records the result once. */
export function DailyPuzzle({
  id,
  day,
  ending,
  game: { view, hintsUsed },
  children,
}: Props): ReactElement {
  const kept = useResultLookup()(dailyId(id, day ?? NaN));
  const finished = view.status !== 'playing';
  const moves = view.history.length;
  useBookmark(optionsFor(id, day).storageKey, {
    day: String(day),
    puzzle: id === 'mastermind' ? id : 'bug',
  });

  useEffect(() => {
    if (day === undefined) return;
    if (day === today() && (finished || moves > 0)) markOnTime(id, day);
    if (finished) record(id, { view, hintsUsed }, { day, onTime: isOnTime(id, day) });
  }, [id, day, finished, moves, view, hintsUsed]);

  useEffect(() => {
    if (day === undefined || !moves || !isOnTime(id, day)) return;
    if (finished) forgetMoves(day, [familyOf(id)]);
    else noteMove(familyOf(id), day, moves);
  }, [id, day, finished, moves]);

  // A result with no game behind it was imported from another device.
  return kept && !finished ? <PastGame result={kept} ending={ending} /> : children;
}
