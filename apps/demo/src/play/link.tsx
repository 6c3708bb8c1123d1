import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useQuery } from '../site/address';

const MAX_SEED_LENGTH = 1000;

/** The address's seed, or why it cannot be used. */
export function useSeed(): { seed?: string; seedProblem?: string } {
  const t = useTranslations();
  const seed = useQuery().getAll('seed').at(-1);
  if ((seed?.length ?? 0) <= MAX_SEED_LENGTH) return { seed };
  return {
    seedProblem: t('play.longSeed', { most: MAX_SEED_LENGTH }),
  };
}

export function LinkProblem({ problem }: { problem?: string }): ReactElement | null {
  const t = useTranslations();
  return problem ? (
    <p className="panel problem" role="alert">
      {`${t('play.linkIgnored')} ${problem}`}
    </p>
  ) : null;
}
