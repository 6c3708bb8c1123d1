import type { Language as GameCatalogue } from '@games/react/locales/en';
import type english from './catalogues/en.json';
import sharedEnglish from './catalogues/en.json?shared';

export type Texts = typeof english;

declare module 'use-intl' {
  interface AppConfig {
    Messages: Texts;
  }
}

/** All that a page needs to be in one language. The games have English built in. */
export type Catalogue = { tag: string; texts: Texts; games?: GameCatalogue };

/** Every page loads this, so it has only the shared sections. `withAllEnglish` gives a page the rest. */
export const ENGLISH: Catalogue = { tag: 'en', texts: sharedEnglish as Texts };

/** Each language's own name, by its tag. `next.config.js` reads them from the catalogues. */
export const LANGUAGES = JSON.parse(process.env.LANGUAGES ?? '{}') as Record<string, string>;

/** English pages have no prefix. */
export const PREFIXED_LANGUAGES = Object.keys(LANGUAGES).filter((tag) => tag !== ENGLISH.tag);

export const prefixOf = (tag: string): string => (tag === ENGLISH.tag ? '' : `/${tag}`);
