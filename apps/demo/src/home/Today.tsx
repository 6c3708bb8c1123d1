import { useToday } from '@games/react';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { OutcomeMark } from '../daily/OutcomeMark';
import { PUZZLES, useDayOutcomes } from '../daily/outcomes';
import { useHref } from '../site/address';
import { PLACES } from '../site/map';
import { Arrow } from './Arrow';
import styles from './home.module.css';

/** Leads to today's puzzles, and shows how those that are finished ended. */
export function Today(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const outcomes = useDayOutcomes()(useToday());
  return (
    <nav className={styles.today} aria-label={t('places.daily')}>
      <a href={href(PLACES.daily)}>{t('places.daily')}</a>
      <div>
        {PUZZLES.map((puzzle) => (
          <a key={puzzle} href={href(`${PLACES.daily}?puzzle=${puzzle}`)}>
            {t(`daily.names.${puzzle}`)}
            <OutcomeMark outcome={outcomes[puzzle]} />
          </a>
        ))}
        <Arrow />
      </div>
    </nav>
  );
}
