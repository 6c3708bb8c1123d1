import type { ReactElement, ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHref } from '../site/address';
import { modesOf, type Mode, type Section } from '../site/map';

type Props = {
  title: string;
  section: Section;
  /** The modes that this page offers by itself, which need no link. */
  own: readonly Mode[];
  /** Choices that stand beside the title where there is room. */
  inline?: ReactNode;
  /** The page's own choices. */
  children?: ReactNode;
};

export function closeModes(): void {
  document.getElementById('modes')?.hidePopover();
}

export function backToBoard(): void {
  closeModes();
  document.querySelector('h1')?.focus();
  scrollTo(0, 0);
}

/** A board's title, and the sheet of its presets and modes that one tap opens. */
export function PlayTitle({ title, section, own, inline, children }: Props): ReactElement {
  const t = useTranslations();
  const href = useHref();
  return (
    <div className="title play-title">
      <h1 tabIndex={-1}>{title}</h1>
      {inline && <div className="inline-choices">{inline}</div>}
      <button type="button" className="opener" popoverTarget="modes">
        {t('play.modes')}
      </button>
      <div id="modes" className="sheet" popover="auto">
        <div className="stack">
          {children}
          <nav className="links" aria-label={t('play.otherModes')}>
            {modesOf(section)
              .filter(([mode]) => !own.includes(mode))
              .map(([mode, path]) => (
                <a key={mode} href={href(path)}>
                  {t(`modes.${mode}.name`)}
                </a>
              ))}
          </nav>
        </div>
      </div>
    </div>
  );
}
