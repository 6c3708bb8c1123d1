import { useMemo, useSyncExternalStore } from 'react';
import { useLocale } from 'use-intl';
import { PREFIXED_LANGUAGES, prefixOf } from '../languages/catalogue';
import { readQuery } from './query';

export const BASE_PATH = process.env.BASE_PATH ?? '';

/** The address of a file, which is the same in every language. */
export const fileAt = (path: string): string => BASE_PATH + path;

/** Social cards and search engines need whole addresses. */
export const publicAddress = (path: string): string =>
  new URL(fileAt(path), process.env.SITE_URL).href;

export const pageAt = (path: string, language: string): string =>
  fileAt(path.startsWith('/storybook/') ? path : prefixOf(language) + path);

/** Pages link with plain anchors: each load is whole, so it works offline and across versions. */
export function useHref(): (path: string) => string {
  const language = useLocale();
  return (path) => pageAt(path, language);
}

const pathname = (): string => location.pathname.slice(BASE_PATH.length);

export const languageInAddress = (): string | undefined =>
  PREFIXED_LANGUAGES.find((tag) => pathname().startsWith(`/${tag}/`));

/** This page's path, without its language or the name of its file. */
export function currentPath(): string {
  const tag = languageInAddress();
  return pathname()
    .slice(tag ? prefixOf(tag).length : 0)
    .replace(/(\/index\.html|\/)?$/, '/');
}

function subscribe(listener: () => void): () => void {
  addEventListener('popstate', listener);
  addEventListener('querychange', listener);
  return () => {
    removeEventListener('popstate', listener);
    removeEventListener('querychange', listener);
  };
}

/** The query, read after mount, since the static HTML is the same for every query. */
export function useQuery(): URLSearchParams {
  const search = useSyncExternalStore(
    subscribe,
    () => location.search,
    () => '',
  );
  return useMemo(() => readQuery(search), [search]);
}

/** An alphabet goes first, since an address may be passed on and gain a full stop. */
export function setQuery(query: Record<string, string>): void {
  const { alphabet } = query;
  const search = new URLSearchParams({ ...(alphabet && { alphabet }), ...query }).toString();
  // Next's own state holds the old address, and Back would return to it.
  history.replaceState(null, '', search ? `?${search}` : location.pathname);
  dispatchEvent(new Event('querychange'));
}
