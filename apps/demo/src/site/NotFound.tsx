import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { fileAt, useHref } from './address';

export function NotFound(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  return (
    <section className="panel spaced centred">
      <img src={fileAt('/icon.svg')} alt="" width={96} height={96} />
      <h1>{t('site.notFound')}</h1>
      <p>{t('site.nothingHere')}</p>
      <a className="button primary" href={href('/daily/')}>
        {t('common.playTodaysPuzzles')}
      </a>
    </section>
  );
}
