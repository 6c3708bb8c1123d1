import type { ReactElement } from 'react';
import { mergeProps, type PropsOf } from '../primitives/merge-props';
import { OnDemand, type PanelLoader } from '../primitives/on-demand';
import { definePart } from '../primitives/part';
import { useMastermindState } from './game';

const loadGrid: PanelLoader = () => import('./NotesGrid');

function Notes(props: PropsOf<'div'>): ReactElement | null {
  return useMastermindState(({ view }) => view.status === 'playing') ? (
    <div {...mergeProps<'div'>({ className: 'games-notes', 'data-part': 'notes' }, props)}>
      <OnDemand load={loadGrid} props={{}} />
    </div>
  ) : null;
}

/** The grid of notes, by symbol and place. Its code loads when it is first shown. */
export const MastermindNotes = /* @__PURE__ */ definePart<'div'>('MastermindNotes', Notes);
