import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useHref } from './address';
import { useOffline } from './use-offline';

export function Footer(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  useOffline();
  return (
    <footer>
      <p>
        {t('site.privacy')} <a href={href('/playground/')}>{t('site.forDevelopers')}</a>
      </p>
    </footer>
  );
}
