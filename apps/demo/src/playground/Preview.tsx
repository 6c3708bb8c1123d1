import dynamic from 'next/dynamic';
import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { useLocale } from 'use-intl';
import { useGameMessages } from '../languages/language';
import { BugBuster, BugBusterSafari, Mastermind, MastermindPuzzle } from '../play/on-demand';
import { messagesName } from './react-snippet';
import { isLock, type Game, type Setup } from './setup';

type AnyGame = ComponentType<Record<string, unknown>>;

const WordLock = dynamic(() => import('./lock-on-demand')) as unknown as AnyGame;

const COMPONENTS = {
  mastermind: Mastermind,
  puzzle: MastermindPuzzle,
  'bug-buster': BugBuster,
  safari: BugBusterSafari,
} as Record<Game, AnyGame>;

type Locale = Record<string, object>;

/** The game may be in a language that the site is not. */
function useMessages({ game, language }: Setup): object | undefined {
  const isSites = language === useLocale();
  const sites = useGameMessages();
  const [loaded, setLoaded] = useState<Locale>({});
  useEffect(() => {
    if (isSites || language === 'en') return;
    void import(`@games/react/locales/${language}`).then((locale: Locale) =>
      setLoaded((before) => ({ ...before, ...locale })),
    );
  }, [isSites, language]);
  if (!isSites) return loaded[messagesName({ game, language })];
  return isLock(game) ? sites.mastermind : sites.bugBuster;
}

/** The game as its results will show it. It keeps no save, so that its maker can try it again. */
export function Preview({
  setup,
  onRefuse,
}: {
  setup: Setup;
  onRefuse: (code: string) => void;
}): ReactElement {
  const { game, props, theme, tokens } = setup;
  const Component = 'scrambled' in props ? WordLock : COMPONENTS[game];
  const shared = {
    ...props,
    puzzle: game === 'puzzle',
    storageKey: undefined,
    messages: useMessages(setup),
    style: tokens,
  };
  return (
    <>
      <Component
        {...shared}
        className="no-print"
        data-theme={theme}
        onRefuse={({ error }: { error: { code: string } }) => onRefuse(error.code)}
      />
      {game === 'puzzle' && (
        <Component {...shared} className="print-only" offerHelp={false} readOnly />
      )}
    </>
  );
}
