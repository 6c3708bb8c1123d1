import { BugBuster, type BugBusterActions } from '@games/react';
import type { ReactElement } from 'react';
import { recordBugBuster } from '../progress/results';
import { bugBusterKind } from '../rules/kinds';
import { useGameMessages } from '../languages/language';
import { PlayPage } from './PlayPage';
import { useRestartIfOver } from './use-restart-if-over';

export function BugBusterPage(): ReactElement {
  const messages = useGameMessages().bugBuster;
  const { actionsRef, restartIfOver } = useRestartIfOver<BugBusterActions>();
  return (
    <PlayPage
      title="Bug Buster"
      kind={bugBusterKind}
      onSameRules={restartIfOver}
      renderGame={(setup) => (
        <BugBuster
          {...setup}
          actionsRef={actionsRef}
          coach
          messages={messages}
          allowGiveUp
          onFinish={recordBugBuster}
        />
      )}
      howToPlay="bugBuster"
      own={['bugBuster', 'habits']}
    />
  );
}
