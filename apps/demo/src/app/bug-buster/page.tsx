import type { Metadata } from 'next';

export { BugBusterPage as default } from '../../play/BugBusterPage';

export const metadata: Metadata = {
  title: 'Bug Buster',
  description: 'Predict where the bug hops, and swat it before your chances run out.',
};
