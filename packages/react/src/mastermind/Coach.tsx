import type { ReactElement } from 'react';
import { usePlace } from '../primitives/context';
import { mergeProps, type PropsOf } from '../primitives/merge-props';
import { OnDemand } from '../primitives/on-demand';
import { definePart } from '../primitives/part';
import { loadCoach } from './loaders';

function Coach(props: PropsOf<'div'>): ReactElement {
  usePlace('coach');
  return (
    <div {...mergeProps<'div'>({ className: 'games-coach', 'data-part': 'coach' }, props)}>
      <OnDemand load={loadCoach} props={{}} />
    </div>
  );
}

/** Codes left and hints during play, then the review. Its code loads when it is first shown. */
export const MastermindCoach = /* @__PURE__ */ definePart<'div'>('MastermindCoach', Coach);
