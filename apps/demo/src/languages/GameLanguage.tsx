import { toBugBusterMessages, toMastermindMessages, type Language } from '@games/react/locales/en';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { GameMessagesContext } from './language';

/** Gives the games inside it their messages. English pages do without, and so load none of this. */
export function GameLanguage({
  catalogue,
  children,
}: {
  catalogue: Language;
  children: ReactNode;
}): ReactElement {
  const messages = useMemo(
    () => ({
      mastermind: toMastermindMessages(catalogue),
      bugBuster: toBugBusterMessages(catalogue),
    }),
    [catalogue],
  );
  return <GameMessagesContext value={messages}>{children}</GameMessagesContext>;
}
