import { MastermindPuzzle } from '@games/react';
import { useEffect, type ReactElement } from 'react';
import { useBookmark } from '../play/use-bookmark';
import { useMastermindOptions } from '../play/use-mastermind-options';
import {
  forgetMoves,
  isOnTime,
  markOnTime,
  noteMove,
  recordLock,
  useLockResults,
} from '../progress/days';
import type { Finish } from '../progress/results';
import { today } from './clock';
import { optionsFor, type DailyProps } from './DailyPuzzle';
import { lockOf } from './lock';

export function DailyLock({ day = 0, ending }: DailyProps): ReactElement {
  const { messages, checkNotes } = useMastermindOptions();
  const options = { ...optionsFor('lock', day), ...lockOf(day), messages, checkNotes };
  const isDone = !!useLockResults()(day);
  useBookmark(options.storageKey, { day: String(day), puzzle: 'lock' });

  // A lock is solved in the head, so to see its clues is to begin it.
  useEffect(() => {
    if (day !== today() || isDone) return;
    markOnTime('lock', day);
    noteMove('lock', day, 0);
  }, [day, isDone]);

  function finish({ view, hintsUsed }: Finish): void {
    recordLock(day, { won: view.status === 'won', hintsUsed, isLate: !isOnTime('lock', day) });
    forgetMoves(day, ['lock']);
  }
  return <MastermindPuzzle {...options} ending={ending} onFinish={finish} />;
}
