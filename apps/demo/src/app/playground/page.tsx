import type { Metadata } from 'next';

export { PlaygroundPage as default } from '../../playground/PlaygroundPage';

export const metadata: Metadata = {
  title: 'Playground',
  description: 'Change the rules and theme of a live game, and copy the React code that embeds it.',
};
