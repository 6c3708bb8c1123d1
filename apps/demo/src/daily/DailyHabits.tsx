import { BugBusterRoot, useBugBuster } from '@games/react';
import type { ReactElement } from 'react';
import { useGameMessages } from '../languages/language';
import { useHelpOffer } from '../progress/help-offer';
import { DailyPuzzle, optionsFor, type DailyProps } from './DailyPuzzle';

/** Version 1's daily bug, for a day on which one is stored. */
export function DailyHabits({ day, ending }: DailyProps): ReactElement {
  const game = useBugBuster({
    ...optionsFor('bug-buster', day),
    coach: true,
    offerHelp: useHelpOffer('bug-buster'),
    rules: 'habits',
    messages: useGameMessages().bugBuster,
  });
  return (
    <DailyPuzzle id="bug-buster" {...{ day, ending, game }}>
      <BugBusterRoot game={game} ending={ending} />
    </DailyPuzzle>
  );
}
