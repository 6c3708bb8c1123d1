import type { ComponentType, ReactElement } from 'react';
import { mergeProps, type PropsOf } from '../primitives/merge-props';
import { OnDemand } from '../primitives/OnDemand';
import { definePart } from '../primitives/part';
import type { Loader } from '../primitives/use-lazy';
import { useScene, type CoachProps } from '../peg-board/context';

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
