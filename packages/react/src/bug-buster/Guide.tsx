import type { ReactElement } from 'react';
import { mergeProps, type PropsOf } from '../primitives/merge-props';
import { OnDemand, type PanelLoader } from '../primitives/on-demand';
import { definePart } from '../primitives/part';
import { useBugBusterState } from './game';
import type { GuidePanelProps } from './GuidePanel';

export const loadGuidePanel: PanelLoader<GuidePanelProps> = () => import('./GuidePanel');

function Guide(props: PropsOf<'div'>): ReactElement | null {
  return useBugBusterState(({ coach, view }) => coach || view.rules.species.length > 0) ? (
    <div {...mergeProps<'div'>({ className: 'games-extra', 'data-part': 'guide' }, props)}>
      <OnDemand load={loadGuidePanel} props={{}} />
    </div>
  ) : null;
}

/** The field guide and the odds switch during play, then the replay. Loaded only if there are habits or a coach. */
export const BugBusterGuide = /* @__PURE__ */ definePart<'div'>('BugBusterGuide', Guide);
