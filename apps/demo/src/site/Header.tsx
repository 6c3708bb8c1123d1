import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { fileAt, useHref, useQuery } from './address';
import { modeAt, modesOf, SECTIONS } from './map';
import { Settings } from './Settings';

export function Header({ here }: { here: string }): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const current = modeAt(`${here}?${useQuery()}`);
  return (
    <header className="masthead">
      <a className="brand" href={href('/')} translate="no">
        <img src={fileAt('/icon.svg')} alt="" width={28} height={28} />
        games
      </a>
      <nav aria-label={t('site.mainLinks')}>
        {SECTIONS.map((section) => (
          <a
            key={section}
            href={href(modesOf(section)[0]?.[1] ?? '/')}
            aria-current={modesOf(section).some(([mode]) => mode === current) || undefined}
          >
            {t(`sections.${section}`)}
          </a>
        ))}
      </nav>
      <button type="button" popoverTarget="menu">
        {t('site.menu')}
      </button>
      <div id="menu" className="sheet" popover="auto">
        <nav aria-label={t('site.allPages')}>
          {SECTIONS.map((section) => (
            <div key={section} role="group" aria-labelledby={`menu-${section}`}>
              <b id={`menu-${section}`}>{t(`sections.${section}`)}</b>
              {modesOf(section).map(([mode, path]) => (
                <a
                  key={mode}
                  href={href(path)}
                  aria-current={mode === current ? 'page' : undefined}
                >
                  {t(`modes.${mode}.name`)}
                </a>
              ))}
            </div>
          ))}
        </nav>
        <Settings />
      </div>
    </header>
  );
}
