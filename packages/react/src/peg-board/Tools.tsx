import type { ReactElement, ReactNode } from 'react';
import { useMenu, type WithChildren } from '../primitives/Menu';
import { mergeProps, type PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { MastermindButton } from './Button';
import { useMastermindState } from './game';

type Own = {
  /** Your choice of buttons, in place of Undo and Give up. */
  children?: ReactNode;
};

function Tools({ children, ...props }: PropsOf<'div'> & Own): ReactElement | null {
  const isShown = useMastermindState(({ view, readOnly, canUndo, canGiveUp }) =>
    children ? view.status === 'playing' && !readOnly : canUndo || canGiveUp,
  );
  return isShown ? (
    <div {...mergeProps<'div'>({ className: 'games-tools', 'data-part': 'tools' }, props)}>
      {children ?? (
        <>
          <MastermindButton action="undo" />
          <MastermindButton action="give-up" />
        </>
      )}
    </div>
  ) : null;
}

/** A row of buttons, shown during play: your own, or those that `allowUndo` and `allowGiveUp` ask for. */
export const MastermindTools = /* @__PURE__ */ definePart<'div', Own>('MastermindTools', Tools);

/** The More button, which opens a short menu of its children. */
export const MastermindMenu = /* @__PURE__ */ definePart<'div', WithChildren>(
  'MastermindMenu',
  useMenu,
);
