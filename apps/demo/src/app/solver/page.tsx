import type { Metadata } from 'next';

export { SolverPage as default } from '../../play/SolverPage';

export const metadata: Metadata = {
  title: 'Mastermind solver',
  description:
    'Think of a code and let the computer crack it, or get the best next guess for any game.',
};
