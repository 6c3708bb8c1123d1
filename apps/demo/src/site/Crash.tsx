import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';

/** Stands in for a page that has thrown. Games are stored at each move, so a reload loses nothing. */
export function Crash(): ReactElement {
  const t = useTranslations();
  return (
    <div className="panel centred">
      <h1>{t('site.crashed')}</h1>
      <p role="alert">{t('site.gamesKept')}</p>
      <button type="button" className="button primary" onClick={() => location.reload()}>
        {t('site.reload')}
      </button>
    </div>
  );
}
