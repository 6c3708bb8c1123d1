import type { ReactElement } from 'react';
import { href } from './address';
import { useTranslate } from './language';
import { useOffline } from './use-offline';

export function Footer(): ReactElement {
  const t = useTranslate();
  useOffline();
  return (
    <footer>
      <p>
        {t(
          'No account and no tracking: your games stay in this browser.',
          'Sin cuenta ni rastreo: tus partidas se quedan en este navegador.',
        )}{' '}
        <a href={href('/playground/')}>{t('For developers', 'Para programadores')}</a>
      </p>
    </footer>
  );
}
