import type { BugBusterMessages, MastermindMessages } from '@games/react';
import { bugBusterEs, mastermindEs } from '@games/react/locales/es';
import { SETTING_KEYS } from '../progress/records';
import { useStored } from '../progress/storage';

export type Language = 'en' | 'es';

/** Picks the English or the Spanish. Keeping both where they are used means neither can go missing. */
export type Translate = <T>(english: T, spanish: T) => T;

export function useLanguage(): Language {
  return useStored(SETTING_KEYS.language) === 'es' ? 'es' : 'en';
}

export function useTranslate(): Translate {
  const language = useLanguage();
  return (english, spanish) => (language === 'es' ? spanish : english);
}

export function useGameMessages(): {
  mastermind?: MastermindMessages;
  bugBuster?: BugBusterMessages;
} {
  return useLanguage() === 'es' ? { mastermind: mastermindEs, bugBuster: bugBusterEs } : {};
}
