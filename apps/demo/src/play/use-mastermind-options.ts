import type { MastermindOptions } from '@games/react';
import { useGameMessages } from '../languages/language';
import { useSetting } from '../progress/settings';

export function useCheckNotes(): boolean {
  return useSetting('checkNotes') === 'on';
}

/** What every Mastermind on the site has, with the player's settings. */
export function useMastermindOptions(): MastermindOptions {
  return {
    allowGiveUp: true,
    confirmRepeats: true,
    checkNotes: useCheckNotes(),
    messages: useGameMessages().mastermind,
  };
}
