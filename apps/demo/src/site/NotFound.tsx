import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { fileAt, useHref } from './address';
import { Title } from './Title';

export function NotFound(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  return (
    <>
      <Title title={t('site.notFound')} />
      <section className="panel centred">
        <img src={fileAt('/icon.svg')} alt="" width={96} height={96} />
        <p>{t('site.nothingHere')}</p>
        <a className="button primary" href={href('/daily/')}>
          {t('common.playTodaysPuzzles')}
        </a>
      </section>
    </>
  );
}
