import type { MastermindOptions } from '@games/react';
import { useGameMessages } from '../languages/language';
import { useSetting } from '../progress/settings';
import { useHelpOffer } from '../progress/help-offer';

export function useCheckNotes(): boolean {
  return useSetting('checkNotes') === 'on';
}

/** What every Mastermind on the site has, with the player's settings. */
export function useMastermindOptions(
  game: 'mastermind' | 'mastermind-puzzle' = 'mastermind',
): MastermindOptions {
  return {
    allowGiveUp: true,
    confirmRepeats: true,
    offerHelp: useHelpOffer(game),
    checkNotes: useCheckNotes(),
    messages: useGameMessages().mastermind,
  };
}
