'use client';

import type { ReactElement } from 'react';
import { href } from './address';
import { useTranslate } from './language';

export function Footer(): ReactElement {
  const t = useTranslate();
  return (
    <footer>
      <p>
        {t(
          'No account and no tracking: your games stay in this browser.',
          'Sin cuenta ni rastreo: tus partidas se quedan en este navegador.',
        )}{' '}
        <a href={href('/storybook/')}>Storybook</a>
      </p>
    </footer>
  );
}
