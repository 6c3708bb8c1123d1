import type { AnyResult } from '@games/core/daily';
import { useState, type ReactElement } from 'react';
import { PastGame } from '../results/PastGame';
import { href } from '../site/address';
import { useLanguage, useTranslate, type Translate } from '../site/language';

const PAGE = 10;

function outcomeOf({ game, view }: AnyResult, t: Translate): string {
  if (game === 'safari') return `Safari: ${view.score}`;
  if (view.status === 'won')
    return t(`Won in ${view.history.length}`, `Ganada en ${view.history.length}`);
  return view.gaveUp ? t('Gave up', 'Abandonada') : t('Lost', 'Perdida');
}

/** Past games, each of which opens in its review. */
export function History({ results }: { results: readonly AnyResult[] }): ReactElement {
  const t = useTranslate();
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium' });
  const [shown, setShown] = useState(PAGE);
  const [openId, setOpenId] = useState<string>();
  return (
    <section className="stack history">
      <div className="title">
        <h2>{t('Past games', 'Partidas anteriores')}</h2>
      </div>
      {!results.length && (
        <p className="panel">
          <span>
            {t('None yet.', 'Aún no hay ninguna.')}{' '}
            <a href={href('/daily/')}>{t('Play today’s puzzles', 'Juega los retos de hoy')}</a>
          </span>
        </p>
      )}
      {results.slice(0, shown).map((result) => {
        const { id, day, finishedAt } = result;
        return (
          <div key={id} className="stack">
            <button
              type="button"
              className="button"
              aria-expanded={id === openId}
              onClick={() => setOpenId(id === openId ? undefined : id)}
            >
              <span>{outcomeOf(result, t)}</span>{' '}
              <span className="muted">
                {day === undefined ? dates.format(finishedAt) : `${t('Daily', 'Diario')} #${day}`}
              </span>{' '}
              <span>{id === openId ? t('Close', 'Cerrar') : t('Review', 'Repasar')}</span>
            </button>
            {id === openId && <PastGame result={result} />}
          </div>
        );
      })}
      {results.length > shown && (
        <div className="row">
          <button type="button" className="button" onClick={() => setShown(shown + 3 * PAGE)}>
            {t('Show more', 'Ver más')}
          </button>
        </div>
      )}
    </section>
  );
}
