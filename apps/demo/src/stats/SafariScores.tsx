import type { FinishedGame } from '@games/core/progress';
import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { Figures } from './Figures';

export function SafariScores({
  results,
}: {
  results: readonly FinishedGame[];
}): ReactElement | null {
  const t = useTranslations();
  const views = results.flatMap((result) => (result.game === 'safari' ? result.view : []));
  if (!views.length) return null;
  const figures = {
    [t('stats.safaris')]: views.length,
    [t('stats.bugsCaught')]: views.flatMap(({ bugs }) => bugs).filter(({ caught }) => caught)
      .length,
    [t('stats.averageScore')]: Math.round(
      views.reduce((sum, { score }) => sum + score, 0) / views.length,
    ),
    [t('stats.bestScore')]: views.reduce((best, { score }) => Math.max(best, score), 0),
  };
  return <Figures figures={figures} />;
}
