import type { FinishedGame } from '@games/core/progress';
import dynamic from 'next/dynamic';
import type { ReactElement, ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useGameMessages } from '../languages/language';
import { BugBuster, BugBusterSafari, Mastermind, MastermindPuzzle } from '../play/on-demand';

// It runs the solver on the page itself.
const RedealtLock = dynamic(() => import('./RedealtLock').then((file) => file.RedealtLock));

/** A finished game's board and review. */
export function PastGame({
  result,
  ending,
}: {
  result: FinishedGame;
  ending?: ReactNode;
}): ReactElement {
  const t = useTranslations();
  const messages = useGameMessages();
  const { id, hintsUsed, help } = result;
  // A game that is only shown knows of no undos.
  const undos = !!help?.undos && <p className="muted">{t('stats.undos', { undos: help.undos })}</p>;
  const shared = {
    gameId: id,
    hintsUsed: help?.hints ?? hintsUsed,
    coach: true,
    ending: undos ? (
      <>
        {undos}
        {ending}
      </>
    ) : (
      ending
    ),
  };
  if (result.game === 'mastermind-puzzle') {
    const lock = { ...shared, messages: messages.mastermind };
    return result.view.history.length ? (
      <MastermindPuzzle {...lock} view={result.view} />
    ) : (
      <RedealtLock {...lock} result={result} />
    );
  }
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
