import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { MastermindGame } from '../play/MastermindGame';
import { shelfKey } from '../progress/keys';
import { choose } from '../rules/choice';
import { mastermindKind } from '../rules/kinds';
import { GAME_NAMES } from '../site/Segments';
import { Title } from '../site/Title';
import { Arrow } from './Arrow';
import { CarryOn } from './CarryOn';
import { Doors } from './Doors';
import styles from './home.module.css';
import { InYourApp } from './InYourApp';
import { Today } from './Today';

// The game that /mastermind/ opens with no query.
const { preset, rules } = choose(mastermindKind);
const STORAGE_KEY = shelfKey(mastermindKind.id, preset);

export function Home(): ReactElement {
  const t = useTranslations();
  return (
    <>
      <Title title={t('home.heading')} />
      <div className={styles.home}>
        <div className={styles.game}>
          <MastermindGame title={GAME_NAMES.mastermind} rules={rules} storageKey={STORAGE_KEY} />
        </div>
        <a className={styles.more} href="#more">
          {t('home.more')}
          <Arrow />
        </a>
        <div id="more" className={styles.rest}>
          <CarryOn shownKey={STORAGE_KEY} />
          <Today />
          <Doors />
          <InYourApp />
          <p className="muted">{t('home.privacy')}</p>
        </div>
      </div>
    </>
  );
}
