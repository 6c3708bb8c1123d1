import type { ReactElement } from 'react';
import { useTranslate } from './language';

/** Stands in for a page that has thrown. Games are stored at each move, so a reload loses nothing. */
export function Crash(): ReactElement {
  const t = useTranslate();
  return (
    <div className="panel centred">
      <h1>{t('Something went wrong', 'Algo ha fallado')}</h1>
      <p role="alert">
        {t(
          'Your games are kept. Reload to carry on.',
          'Tus partidas están guardadas. Recarga para seguir.',
        )}
      </p>
      <button type="button" className="button primary" onClick={() => location.reload()}>
        {t('Reload', 'Recargar')}
      </button>
    </div>
  );
}
