import { useMemo, useSyncExternalStore } from 'react';

/** Pages link with plain anchors: each load is whole, so it works offline and across versions. */
export function href(path: string): string {
  return `${process.env.BASE_PATH ?? ''}${path}`;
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
  return useMemo(() => new URLSearchParams(search), [search]);
}

export function setQuery(query: Record<string, string>): void {
  const search = new URLSearchParams(query).toString();
  // Next's own state holds the old address, and Back would return to it.
  history.replaceState(null, '', search ? `?${search}` : location.pathname);
  dispatchEvent(new Event('querychange'));
}
