import type { AnyResult } from '@games/core/daily';
import type { ReactElement, ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useGameMessages } from '../languages/language';
import { BugBuster, BugBusterSafari, Mastermind } from '../play/on-demand';

/** A finished game's board and review. */
export function PastGame({
  result,
  ending,
}: {
  result: AnyResult;
  ending?: ReactNode;
}): ReactElement {
  const t = useTranslations();
  const messages = useGameMessages();
  const shared = { gameId: result.id, hintsUsed: result.hintsUsed, coach: true, ending };
  if (result.game === 'safari')
    return <BugBusterSafari {...shared} view={result.view} messages={messages.bugBuster} />;
  return result.game === 'mastermind' ? (
    <Mastermind {...shared} view={result.view} messages={messages.mastermind} />
  ) : (
    <BugBuster
      {...shared}
      view={result.view}
      messages={{ ...messages.bugBuster, lost: t('stats.theBugWon') }}
    />
  );
}
