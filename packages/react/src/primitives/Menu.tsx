import type { ReactElement, ReactNode } from 'react';
import { traySection } from '../messages/sections/tray';
import { Button } from './Button';
import { opening } from './common-buttons';
import { useAnyGame } from './game';
import { mergeProps, type PropsOf } from './merge-props';

const MORE = 'M5 12h.5m6.25 0h.5m6.25 0h.5';

export type WithChildren = {
  /** The parts and buttons that it holds. */
  children?: ReactNode;
};

/** The tool that opens a short menu of whatever is rare. */
export function useMenu({ children, ...props }: PropsOf<'div'>): ReactElement {
  const { isOpen, showPanel, look } = useAnyGame((game) => ({
    isOpen: game.panel === 'more',
    showPanel: game.showPanel,
    look: {
      props: opening('more', game),
      label: game.store.wording.texts(traySection).more,
      icon: MORE,
      isTool: true,
    },
  }));
  const own: PropsOf<'div'> = {
    className: 'games-more',
    'data-part': 'menu',
    onBlur({ currentTarget, relatedTarget }) {
      if (isOpen && relatedTarget && !currentTarget.contains(relatedTarget)) showPanel();
    },
  };
  return (
    <div {...mergeProps<'div'>(own, props)}>
      <Button look={look} />
      {isOpen && <div className="games-menu">{children}</div>}
    </div>
  );
}
