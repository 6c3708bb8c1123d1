import { MastermindRoot, useMastermind } from '@games/react';
import type { ReactElement } from 'react';
import { useMastermindOptions } from '../play/use-mastermind-options';
import { DailyPuzzle, optionsFor, type DailyProps } from './DailyPuzzle';

export function DailyMastermind({ day, ending }: DailyProps): ReactElement {
  const game = useMastermind({
    ...optionsFor('mastermind', day),
    coach: true,
    ...useMastermindOptions(),
  });
  return (
    <DailyPuzzle id="mastermind" {...{ day, ending, game }}>
      <MastermindRoot game={game} ending={ending} />
    </DailyPuzzle>
  );
}
