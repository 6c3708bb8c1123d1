import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useHref } from '../site/address';
import { PLACES } from '../site/map';
import { Snippet } from '../site/Snippet';
import styles from './home.module.css';

const CODE = `import { Mastermind } from '@games/react';
import '@games/react/styles.css';

export default () => <Mastermind coach />;`;

export function InYourApp(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  return (
    <div className={styles.inYourApp}>
      <h2>{t('home.inYourApp')}</h2>
      <p>
        <a href={href(PLACES.playground)}>{t('places.playground')}</a>
        <a href={href(PLACES.storybook)}>{t('home.manual')}</a>
      </p>
      <Snippet code={CODE} />
    </div>
  );
}
