import type { ReactElement } from 'react';
import { href } from './address';
import { useTranslate } from './language';

export function NotFound(): ReactElement {
  const t = useTranslate();
  return (
    <section className="panel spaced centred">
      <img src={href('/icon.svg')} alt="" width={96} height={96} />
      <h1>{t('404: this page hopped away', '404: esta página se ha escapado')}</h1>
      <p>{t('There is nothing at this address.', 'No hay nada en esta dirección.')}</p>
      <a className="button primary" href={href('/daily/')}>
        {t('Play today’s puzzles', 'Juega los retos de hoy')}
      </a>
    </section>
  );
}
