import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import type { Outcome } from './outcomes';

/** A tick or a cross, beside the name of a puzzle that is finished. */
export function OutcomeMark({ outcome }: { outcome?: Outcome }): ReactElement | null {
  const t = useTranslations();
  if (!outcome) return null;
  const { won } = outcome;
  return (
    <span role="img" data-won={won} aria-label={t(won ? 'daily.won' : 'daily.lost')}>
      {won ? '✓' : '✗'}
    </span>
  );
}
