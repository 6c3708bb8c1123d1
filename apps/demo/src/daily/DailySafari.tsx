import { BugBusterSafariRoot, useSafari } from '@games/react';
import type { ReactElement } from 'react';
import { useGameMessages } from '../languages/language';
import { useHelpOffer } from '../progress/help-offer';
import { DailyPuzzle, optionsFor, type DailyProps } from './DailyPuzzle';

/** It has no coach, which would say which species fit and leave nothing to judge. */
export function DailySafari({ day, ending }: DailyProps): ReactElement {
  const game = useSafari({
    ...optionsFor('safari', day),
    offerHelp: useHelpOffer('safari'),
    messages: useGameMessages().bugBuster,
  });
  return (
    <DailyPuzzle id="safari" {...{ day, ending, game }}>
      <BugBusterSafariRoot game={game} ending={ending} />
    </DailyPuzzle>
  );
}
