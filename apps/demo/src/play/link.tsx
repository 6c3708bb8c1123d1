import type { ReactElement } from 'react';
import { useQuery } from '../site/address';
import { useTranslate } from '../site/language';

const MAX_SEED_LENGTH = 1000;

/** The address's seed, or why it cannot be used. */
export function useSeed(): { seed?: string; seedProblem?: string } {
  const t = useTranslate();
  const seed = useQuery().getAll('seed').at(-1);
  if ((seed?.length ?? 0) <= MAX_SEED_LENGTH) return { seed };
  return {
    seedProblem: t(
      `The seed is over ${MAX_SEED_LENGTH} characters long.`,
      `La semilla pasa de ${MAX_SEED_LENGTH} caracteres.`,
    ),
  };
}

export function LinkProblem({ problem }: { problem?: string }): ReactElement | null {
  const t = useTranslate();
  return problem ? (
    <p className="panel problem" role="alert">
      {t('Part of this link was ignored.', 'Se ha ignorado parte de este enlace.')} {problem}
    </p>
  ) : null;
}
