import type { AnyResult } from '@games/core/daily';
import type { ReactElement } from 'react';
import { useLanguage, useTranslate } from '../site/language';

export function SafariScores({ results }: { results: readonly AnyResult[] }): ReactElement | null {
  const t = useTranslate();
  const language = useLanguage();
  const views = results.flatMap((result) => (result.game === 'safari' ? result.view : []));
  if (!views.length) return null;
  const figures = {
    Safaris: views.length,
    [t('Bugs caught', 'Bichos cazados')]: views
      .flatMap(({ bugs }) => bugs)
      .filter(({ caught }) => caught).length,
    [t('Average score', 'Puntuación media')]: Math.round(
      views.reduce((sum, { score }) => sum + score, 0) / views.length,
    ),
    [t('Best score', 'Mejor puntuación')]: views.reduce(
      (best, { score }) => Math.max(best, score),
      0,
    ),
  };
  return (
    <dl className="panel figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value.toLocaleString(language)}</dd>
        </div>
      ))}
    </dl>
  );
}
