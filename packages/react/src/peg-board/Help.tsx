import type { ReactElement } from 'react';
import { usePlace } from '../primitives/context';
import { mergeProps, type PropsOf } from '../primitives/merge-props';
import { OnDemand, type PanelLoader } from '../primitives/on-demand';
import { definePart } from '../primitives/part';
import { useMastermindState } from './game';

const loadHelp: PanelLoader = () => import('./HelpPanel');

export function useHelp(props?: PropsOf<'div'>): ReactElement | null {
  const own = { className: 'games-help', tabIndex: -1, 'data-part': 'help', 'data-panel': 'help' };
  return useMastermindState(({ panel }) => panel === 'help') ? (
    <div {...mergeProps<'div'>(own, props)}>
      <OnDemand load={loadHelp} props={{}} />
    </div>
  ) : null;
}

function Help(props: PropsOf<'div'>): ReactElement | null {
  usePlace('help');
  return useHelp(props);
}

/** The rules, while they are open. Without this part they open under your layout. */
export const MastermindHelp = /* @__PURE__ */ definePart<'div'>('MastermindHelp', Help);
