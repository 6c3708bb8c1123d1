import type { ComponentType, ReactElement } from 'react';
import { mergeProps, type PropsOf } from '../../shared/merge-props';
import { OnDemand } from '../../shared/OnDemand';
import { definePart } from '../../shared/part';
import type { Loader } from '../../shared/use-lazy';
import { useScene, type Scene } from './context';

/** The default layout shows each of the coach's pieces in a place of its own. With no `shows`, it is all of them. */
export type CoachProps = Scene & { shows?: 'count' | 'hint' | 'skill' | 'review' };

export const loadCoach: Loader<ComponentType<CoachProps>> = () => import('../coach/CoachPanel');

function Coach(props: PropsOf<'div'>): ReactElement {
  const scene = useScene('Coach');
  return (
    <div {...mergeProps<'div'>({ className: 'games-coach', 'data-part': 'coach' }, props)}>
      <OnDemand load={loadCoach} props={scene} />
    </div>
  );
}

/** Codes left and hints during play, then the review. Its code loads when it is first shown. */
export const MastermindCoach = /* @__PURE__ */ definePart<'div'>('MastermindCoach', Coach);
