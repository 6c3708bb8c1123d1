import type { ComponentType, ReactElement } from 'react';
import { mergeProps, type PropsOf } from '../../primitives/merge-props';
import { OnDemand } from '../../primitives/OnDemand';
import { definePart } from '../../primitives/part';
import type { Loader } from '../../primitives/use-lazy';
import type { GuidePanelProps } from '../habits/GuidePanel';
import { useScene } from './context';

export const loadGuidePanel: Loader<ComponentType<GuidePanelProps>> = () =>
  import('../habits/GuidePanel');

function Guide(props: PropsOf<'div'>): ReactElement | null {
  const scene = useScene('Guide');
  if (!scene.game.coach && scene.game.view.rules.species.length === 0) return null;
  return (
    <div {...mergeProps<'div'>({ className: 'games-extra', 'data-part': 'guide' }, props)}>
      <OnDemand load={loadGuidePanel} props={scene} />
    </div>
  );
}

/** The field guide and the odds switch during play, then the replay. Loaded only if there are habits or a coach. */
export const BugBusterGuide = /* @__PURE__ */ definePart<'div'>('BugBusterGuide', Guide);
