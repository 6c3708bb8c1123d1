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

/** The query, read after mount. `useSearchParams` would take the board out of the static HTML. */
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
  history.replaceState(history.state, '', search ? `?${search}` : location.pathname);
  dispatchEvent(new Event('querychange'));
}
