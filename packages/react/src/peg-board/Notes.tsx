import type { ComponentType, ReactElement } from 'react';
import { mergeProps, type PropsOf } from '../primitives/merge-props';
import { OnDemand } from '../primitives/OnDemand';
import { definePart } from '../primitives/part';
import type { Loader } from '../primitives/use-lazy';
import { useScene, type Scene } from './context';

const loadGrid: Loader<ComponentType<Scene>> = () => import('./NotesGrid');

function Notes(props: PropsOf<'div'>): ReactElement | null {
  const scene = useScene('Notes');
  if (scene.game.view.status !== 'playing') return null;
  return (
    <div {...mergeProps<'div'>({ className: 'games-notes', 'data-part': 'notes' }, props)}>
      <OnDemand load={loadGrid} props={scene} />
    </div>
  );
}

/** The grid of notes, by symbol and place. Its code loads when it is first shown. */
export const MastermindNotes = /* @__PURE__ */ definePart<'div'>('MastermindNotes', Notes);
