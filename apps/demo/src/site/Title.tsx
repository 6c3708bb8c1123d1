import type { ReactElement, ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Dropdown } from './Dropdown';

type Props = {
  title: string;
  /** What stands at the far end of the bar. */
  aside?: ReactNode;
  /** The mode's choices, which an arrow beside the title opens. */
  children?: ReactNode;
  /** The player is about to open them, or has. */
  onReach?: () => void;
};

export function backToBoard(): void {
  document.getElementById('modes')?.hidePopover();
  document.querySelector('h1')?.focus();
  scrollTo(0, 0);
}

/** Begins every page. It shares one bar with the header: see bar.css. */
export function Title({ title, aside, children, onReach }: Props): ReactElement {
  const t = useTranslations();
  return (
    <div className="bar no-print">
      <div className="name">
        <h1 tabIndex={-1}>{title}</h1>
        {children && (
          <button
            type="button"
            popoverTarget="modes"
            aria-label={t('play.modes')}
            onPointerEnter={onReach}
            onFocus={onReach}
            onClick={onReach}
          />
        )}
      </div>
      {children && (
        <Dropdown id="modes">
          <div className="stack">{children}</div>
        </Dropdown>
      )}
      {aside}
    </div>
  );
}
