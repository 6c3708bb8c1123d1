import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useHref } from '../site/address';
import { doorsOf, GAMES } from '../site/map';
import { GAME_NAMES } from '../site/Segments';
import { DoorPicture } from './DoorPicture';
import styles from './home.module.css';

export function Doors(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  return (
    <nav className={styles.doors} aria-label={t('site.waysToPlay')}>
      {GAMES.map((game) => (
        <div key={game} role="group" aria-labelledby={`doors-${game}`}>
          <h2 id={`doors-${game}`}>{GAME_NAMES[game]}</h2>
          <div className={styles.cards}>
            {doorsOf(game).map(([door, path]) => (
              <a key={door} href={href(path)}>
                <DoorPicture door={door} />
                {t(`doors.${door}`)}
              </a>
            ))}
          </div>
        </div>
      ))}
    </nav>
  );
}
