import type { MastermindOptions } from '@games/react';
import { useGameMessages } from '../site/language';
import { useStored } from '../site/storage';

export const CHECK_NOTES_KEY = 'games:check-notes';

export function useCheckNotes(): boolean {
  return useStored(CHECK_NOTES_KEY) === 'on';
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
