import { toBugBusterMessages, toMastermindMessages } from '@games/react/locales/en';
import { useMemo, type ComponentType, type ReactElement } from 'react';
import type { Catalogue } from './catalogue';
import { GameMessagesContext } from './language';

export type TranslatedProps = { catalogue: Required<Catalogue> };

/** Gives the games on a page their messages. English pages do without, and so load none of this. */
export function translated<Props extends object>(
  Page: ComponentType<Props>,
): ComponentType<Props & TranslatedProps> {
  return function TranslatedPage(props): ReactElement {
    const { games } = props.catalogue;
    const messages = useMemo(
      () => ({ mastermind: toMastermindMessages(games), bugBuster: toBugBusterMessages(games) }),
      [games],
    );
    return (
      <GameMessagesContext value={messages}>
        <Page {...props} />
      </GameMessagesContext>
    );
  };
}
