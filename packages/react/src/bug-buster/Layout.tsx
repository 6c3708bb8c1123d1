import type { ReactElement } from 'react';
import { hasGuide } from '../garden/buttons';
import { loadFieldGuide, loadHelp, useGardenLayout, type Slots } from '../garden/Layout';
import type { PropsOf } from '../primitives/merge-props';
import { OnDemand } from '../primitives/on-demand';
import { definePart } from '../primitives/part';
import { useBugBusterState } from './game';
import { loadGuidePanel } from './Guide';

function useGuide(): ReactElement | null {
  const isThere = useBugBusterState(hasGuide);
  return isThere ? <OnDemand key="guide" load={loadFieldGuide} props={{ part: 'guide' }} /> : null;
}

/** The open panel. */
export function useSheet(): ReactElement | null {
  const guide = useGuide();
  const { panel, isOver } = useBugBusterState(({ panel, view }) => ({
    panel,
    isOver: view.status !== 'playing',
  }));
  if (panel === 'help') return <OnDemand key="help" load={loadHelp} props={{}} />;
  if (panel === 'review' && isOver)
    return <OnDemand key="review" load={loadGuidePanel} props={{ piece: 'review' }} />;
  return panel === 'guide' ? guide : null;
}

function Layout(props: PropsOf<'div'> & Slots): ReactElement {
  return useGardenLayout(props, useSheet(), useGuide());
}

/** Fits a bar, the garden and a tray to the room that there is. The help, the guide and the review open in the tray. */
export const BugBusterLayout = /* @__PURE__ */ definePart<'div', Slots>('BugBusterLayout', Layout);
