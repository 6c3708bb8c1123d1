// Everything here is exported, so a host can copy this file and delete lines.
import type { ReactElement, ReactNode } from 'react';
import { BugBusterHops } from '../garden/Hops';
import { BugBusterMenu, BugBusterStatus, BugBusterTools } from '../garden/Tools';
import { BugBusterSafariButton } from './Button';
import { BugBusterSafariEnding } from './Ending';
import { useSafariState } from './game';
import { BugBusterSafariBoard, BugBusterSafariLayout } from './Layout';
import { BugBusterSafariScore } from './Score';
import { BugBusterSafariSuspects } from './Suspects';

export function DefaultLayout({
  ending,
  story,
}: {
  ending?: ReactNode;
  story?: ReactNode;
}): ReactElement {
  const playing = useSafariState((game) => game.view.status === 'playing');
  const offersHelp = useSafariState((game) => game.offersHelp);
  const canGiveUp = useSafariState((game) => game.canGiveUp);
  const bar = (
    <>
      <BugBusterSafariScore />
      <BugBusterSafariButton action="help" />
    </>
  );
  return (
    <BugBusterSafariLayout bar={bar} board={<BugBusterSafariBoard />}>
      <BugBusterStatus />
      <BugBusterSafariSuspects />
      {playing && (
        <div>
          {/* Before the first move there is one hop, and nothing to step through. */}
          <BugBusterSafariButton action="offer-help" />
          {!offersHelp && <BugBusterHops>{null}</BugBusterHops>}
          <BugBusterSafariButton action="watch" />
        </div>
      )}
      <BugBusterTools>
        <BugBusterSafariButton action="guide" />
        <BugBusterSafariButton action="coach" />
        <BugBusterSafariButton action="odds" />
        {canGiveUp && (
          <BugBusterMenu>
            <BugBusterSafariButton action="give-up" />
          </BugBusterMenu>
        )}
      </BugBusterTools>
      <BugBusterSafariEnding story={story}>
        <BugBusterSafariButton action="review" />
        {ending}
      </BugBusterSafariEnding>
    </BugBusterSafariLayout>
  );
}
