import type { ReactElement, ReactNode } from 'react';
import { lookFor, useActionButton } from '../primitives/common-buttons';
import { useMenu, type WithChildren } from '../primitives/Menu';
import { mergeProps, type PropsOf } from '../primitives/merge-props';
import { definePart } from '../primitives/part';
import { useStatus } from '../primitives/Status';
import { useGardenState } from './game';

type Own = {
  /** Your choice of buttons, in place of Give up. */
  children?: ReactNode;
};

function Tools({ children, ...props }: PropsOf<'div'> & Own): ReactElement | null {
  const isShown = useGardenState(({ view, canGiveUp }) =>
    children ? view.status === 'playing' : canGiveUp,
  );
  const giveUp = useActionButton('give-up', useGardenState(lookFor('give-up', {})), {});
  return isShown ? (
    <div {...mergeProps<'div'>({ className: 'games-tools', 'data-part': 'tools' }, props)}>
      {children ?? giveUp}
    </div>
  ) : null;
}

function Menu({ children, ...props }: PropsOf<'div'>): ReactElement {
  const question = useGardenState((game) => game.confirmingGiveUp && game.messages.askGiveUp);
  const items = (
    <>
      {/* The menu may cover the status, which asks the same. */}
      {question && <p aria-hidden>{question}</p>}
      {children}
    </>
  );
  return useMenu({ ...props, children: items });
}

/** A row of buttons, shown during play: your own, or the one that `allowGiveUp` asks for. */
export const BugBusterTools = /* @__PURE__ */ definePart<'div', Own>('BugBusterTools', Tools);

/** The More button, which opens a short menu of its children. */
export const BugBusterMenu = /* @__PURE__ */ definePart<'div', WithChildren>('BugBusterMenu', Menu);

/** The live region that says what happened and what to do next. */
export const BugBusterStatus = /* @__PURE__ */ definePart<'p'>('BugBusterStatus', useStatus);
