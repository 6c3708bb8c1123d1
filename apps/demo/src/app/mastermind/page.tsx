import type { Metadata } from 'next';

export { MastermindPage as default } from '../../play/MastermindPage';

export const metadata: Metadata = {
  title: 'Mastermind',
  description: 'Crack a password of five digits in ten guesses, or set rules of your own.',
};
