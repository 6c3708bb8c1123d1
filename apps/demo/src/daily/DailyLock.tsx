import { MastermindRoot, usePuzzle } from '@games/react';
import type { ReactElement } from 'react';
import { useMastermindOptions } from '../play/use-mastermind-options';
import { DailyPuzzle, optionsFor, type DailyProps } from './DailyPuzzle';
import { lockOf } from './lock';

export function DailyLock({ day = 0, ending }: DailyProps): ReactElement {
  const { messages, checkNotes, offerHelp } = useMastermindOptions('mastermind-puzzle');
  const game = usePuzzle({
    ...optionsFor('mastermind-puzzle', day),
    ...lockOf(day),
    messages,
    checkNotes,
    offerHelp,
  });
  // Work on a lock shows in hints, notes and a row begun, long before any answer.
  const { view, hintsUsed, notes, draftDigits } = game;
  const moves = view.attempts.length + hintsUsed + Object.keys(notes).length + draftDigits.length;
  return (
    <DailyPuzzle id="mastermind-puzzle" {...{ day, ending, game, moves }}>
      <MastermindRoot game={game} ending={ending} />
    </DailyPuzzle>
  );
}
