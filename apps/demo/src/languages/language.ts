import type { CompleteBugBusterMessages, CompleteMastermindMessages } from '@games/react';
import { createContext, useContext } from 'react';
import type { useTranslations } from 'use-intl';

export type Translate = ReturnType<typeof useTranslations<never>>;

export type GameMessages = {
  mastermind?: CompleteMastermindMessages;
  bugBuster?: CompleteBugBusterMessages;
};

export const GameMessagesContext = createContext<GameMessages>({});

export const useGameMessages = (): GameMessages => useContext(GameMessagesContext);
