import type { Metadata } from 'next';

export { ChallengePage as default } from '../../challenge/ChallengePage';

export const metadata: Metadata = {
  title: 'Challenge a friend',
  description: 'Set a password or hide a bug, and send it as a link.',
};
