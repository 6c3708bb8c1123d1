import type { ReactElement, ReactNode } from 'react';
import { traySection } from '../messages/sections/tray';
import { PlainButton } from './Button';
import { useGameStore } from './context';
import type { GameStore } from './game-store';
import { Icon } from './Icon';
import { mergeProps, type PropsOf } from './merge-props';

const CLOSE = 'm6 6 12 12m0-12L6 18';

type Props = Omit<PropsOf<'div'>, 'title'> & { title: ReactNode; onClose?: () => void };

/** One thing in the tray: a heading, what it has to say, and the way out. */
export function Sheet({ title, onClose, children, ...props }: Props): ReactElement {
  const { close } = useGameStore<GameStore<unknown>>().wording.texts(traySection);
  return (
    <div {...mergeProps<'div'>({ className: 'games-sheet' }, props)}>
      <p className="games-title">{title}</p>
      {children}
      {onClose && (
        <PlainButton className="games-close" aria-label={close} onClick={() => onClose()}>
          <Icon path={CLOSE} />
        </PlainButton>
      )}
    </div>
  );
}
