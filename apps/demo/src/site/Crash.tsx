import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { Title } from './Title';

/** Stands in for a page that has thrown. Games are stored at each move, so a reload loses nothing. */
export function Crash(): ReactElement {
  const t = useTranslations();
  return (
    <>
      <Title title={t('site.crashed')} />
      <div className="panel centred">
        <p role="alert">{t('site.gamesKept')}</p>
        <button type="button" className="button primary" onClick={() => location.reload()}>
          {t('site.reload')}
        </button>
      </div>
    </>
  );
}
