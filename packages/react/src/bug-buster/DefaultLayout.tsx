// Everything here is exported, so a host can copy this file and delete lines.
import type { ReactElement, ReactNode } from 'react';
import { BugBusterBoard } from '../garden/Board';
import { BugBusterHops } from '../garden/Hops';
import { BugBusterMenu, BugBusterStatus, BugBusterTools } from '../garden/Tools';
import { BugBusterButton } from './Button';
import { BugBusterEnding } from './Ending';
import { useBugBusterState } from './game';
import { BugBusterLayout } from './Layout';
import { BugBusterScore } from './Score';

export function DefaultLayout({
  ending,
  story,
}: {
  ending?: ReactNode;
  story?: ReactNode;
}): ReactElement {
  const playing = useBugBusterState((game) => game.view.status === 'playing');
  const canGiveUp = useBugBusterState((game) => game.canGiveUp);
  const hasTools = useBugBusterState(
    (game) => game.coach || game.canGiveUp || game.view.rules.species.length > 0,
  );
  const bar = (
    <>
      <BugBusterScore />
      <BugBusterButton action="help" />
    </>
  );
  return (
    <BugBusterLayout bar={bar} board={<BugBusterBoard />}>
      <BugBusterStatus />
      <BugBusterButton action="offer-help" />
      {playing && <BugBusterHops />}
      {hasTools && (
        <BugBusterTools>
          <BugBusterButton action="guide" />
          <BugBusterButton action="odds" />
          {canGiveUp && (
            <BugBusterMenu>
              <BugBusterButton action="give-up" />
            </BugBusterMenu>
          )}
        </BugBusterTools>
      )}
      <BugBusterEnding figures={!story} story={story}>
        <BugBusterButton action="review" />
        {ending}
      </BugBusterEnding>
    </BugBusterLayout>
  );
}
