import type { AnyResult } from '@games/core/daily';
import { BugBuster, BugBusterSafari, Mastermind } from '@games/react';
import type { ReactElement, ReactNode } from 'react';
import { useGameMessages, useTranslate } from '../site/language';

/** A finished game's board and review. */
export function PastGame({
  result,
  ending,
}: {
  result: AnyResult;
  ending?: ReactNode;
}): ReactElement {
  const t = useTranslate();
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
      messages={{ ...messages.bugBuster, lost: t('The bug won.', 'Ganó el bicho.') }}
    />
  );
}
