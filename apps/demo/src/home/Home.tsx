import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useHref } from '../site/address';
import { PLACES } from '../site/map';
import { Settings } from '../site/Settings';
import { Title } from '../site/Title';
import { CarryOn } from './CarryOn';
import { Doors } from './Doors';
import styles from './home.module.css';

export function Home(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  return (
    <>
      <Title title={t('home.heading')} />
      <div className={styles.home}>
        <div className={styles.start}>
          <CarryOn />
          <a className="button primary" href={href(PLACES.daily)}>
            {t('places.daily')}
          </a>
        </div>
        <Doors />
        <div className={styles.smallPrint}>
          <nav aria-label={t('site.otherPages')}>
            <a href={href(PLACES.calendar)}>{t('places.calendar')}</a>
            <a href={href(PLACES.stats)}>{t('places.stats')}</a>
            <a href={href(PLACES.playground)}>{t('site.developers')}</a>
          </nav>
          <Settings />
          <p className="muted">{t('site.privacy')}</p>
        </div>
      </div>
    </>
  );
}
