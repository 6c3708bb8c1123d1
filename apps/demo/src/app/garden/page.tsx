import type { Metadata } from 'next';

export { GardenPage as default } from '../../garden/GardenPage';

export const metadata: Metadata = {
  title: 'The garden',
  description:
    'Ten levels of Bug Buster. Learn the habits of six bugs, and catch each at the first try.',
};
