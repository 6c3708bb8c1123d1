import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useStorageFailed } from '../progress/settings';

export function StorageNotice(): ReactElement | null {
  const t = useTranslations();
  if (!useStorageFailed()) return null;
  return (
    <p className="panel problem" role="alert">
      {t('site.storageFailed')}
    </p>
  );
}
