import {
  BugBusterRoot,
  useBugBuster,
  type BugBusterActions,
  type BugBusterOptions,
} from '@games/react';
import type { ReactElement } from 'react';
import { recorder } from '../progress/results';
import { bugBusterKind } from '../rules/kinds';
import { useGameMessages } from '../languages/language';
import { PlayPage } from './PlayPage';
import { ShareDeal } from './on-demand/share-deal';
import { useHelpOffer } from '../progress/help-offer';
import { useRestartIfOver } from './use-restart-if-over';

function Game(options: BugBusterOptions): ReactElement {
  const game = useBugBuster(options);
  const ending = (
    <ShareDeal
      title="Bug Buster"
      kind="bug-buster"
      game={game}
      seed={options.seed}
      storageKey={options.storageKey}
    />
  );
  return <BugBusterRoot game={game} ending={ending} />;
}

export function BugBusterPage(): ReactElement {
  const messages = useGameMessages().bugBuster;
  const { actionsRef, restartIfOver } = useRestartIfOver<BugBusterActions>();
  const offerHelp = useHelpOffer('bug-buster');
  return (
    <PlayPage
      title="Bug Buster"
      kind={bugBusterKind}
      onSameRules={restartIfOver}
      renderGame={(setup) => (
        <Game
          {...setup}
          actionsRef={actionsRef}
          coach
          messages={messages}
          allowGiveUp
          offerHelp={offerHelp}
          onFinish={recorder('bug-buster', setup.storageKey)}
        />
      )}
    />
  );
}
