import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { solverShares } from '../../stats/solver-shares';
import { StatsPage } from '../../stats/StatsPage';

export const metadata: Metadata = {
  title: 'Statistics',
  description: 'Your games, streaks and guesses needed, beside the solver’s.',
};

export default function Page(): ReactElement {
  return <StatsPage solver={solverShares()} />;
}
