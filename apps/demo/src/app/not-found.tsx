import type { Metadata } from 'next';

export { NotFound as default } from '../site/NotFound';

export const metadata: Metadata = { title: 'Page not found' };
