import type { MastermindOptions } from '@games/react';
import { useGameMessages } from '../site/language';
import { SETTING_KEYS } from '../progress/records';
import { useStored } from '../progress/storage';

export function useCheckNotes(): boolean {
  return useStored(SETTING_KEYS.checkNotes) === 'on';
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
