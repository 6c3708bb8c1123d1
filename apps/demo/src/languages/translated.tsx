import { toBugBusterMessages, toMastermindMessages, type Language } from '@games/react/locales/en';
import { useMemo, type ComponentType, type ReactElement } from 'react';
import type { Catalogue } from './catalogue';
import { GameMessagesContext, type GameMessages } from './language';

export type TranslatedProps = { catalogue: Required<Catalogue> };

/** Compiling a catalogue is slow, and most pages show one game, so each is compiled when first read. */
function messagesOnDemand(games: Language): GameMessages {
  const made: GameMessages = {};
  return {
    get mastermind() {
      return (made.mastermind ??= toMastermindMessages(games));
    },
    get bugBuster() {
      return (made.bugBuster ??= toBugBusterMessages(games));
    },
  };
}

/** Gives the games on a page their messages. English pages do without, and so load none of this. */
export function translated<Props extends object>(
  Page: ComponentType<Props>,
): ComponentType<Props & TranslatedProps> {
  return function TranslatedPage(props): ReactElement {
    const { games } = props.catalogue;
    const messages = useMemo(() => messagesOnDemand(games), [games]);
    return (
      <GameMessagesContext value={messages}>
        <Page {...props} />
      </GameMessagesContext>
    );
  };
}
