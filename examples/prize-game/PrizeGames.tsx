'use client';

import { BugBuster, Mastermind, type BugBusterView, type MastermindView } from '@games/react';
import '@games/react/styles.css';
import type { ReactElement } from 'react';
import { useServerGame } from './use-server-game';

function LoadFailed({ onRetry }: { onRetry: () => void }): ReactElement {
  return (
    <p role="alert">
      The game could not be loaded.{' '}
      <button type="button" onClick={onRetry}>
        Try again
      </button>
    </p>
  );
}

export function PrizeMastermind({ url }: { url: string }): ReactElement {
  const { props, loadFailed, loadAgain } = useServerGame<MastermindView>(url);
  return loadFailed ? <LoadFailed onRetry={loadAgain} /> : <Mastermind {...props} allowGiveUp />;
}

export function PrizeBugBuster({ url }: { url: string }): ReactElement {
  const { props, loadFailed, loadAgain } = useServerGame<BugBusterView>(url);
  return loadFailed ? <LoadFailed onRetry={loadAgain} /> : <BugBuster {...props} allowGiveUp />;
}
