import { useEffect } from 'react';
import { bookmark } from '../progress/bookmarks';
import { currentPath, useQuery } from '../site/address';
import { readQuery } from '../site/query';

/** Notes that the game under this key is played here, so that the home page can offer it. */
export function useBookmark(key: string | undefined, more: Record<string, string> = {}): void {
  const query = useQuery();
  const search = new URLSearchParams({ ...Object.fromEntries(query), ...more }).toString();
  useEffect(() => {
    // While hydrating the query is still empty, and the key is another game's.
    const isCurrent = query.toString() === readQuery(location.search).toString();
    if (key && isCurrent) bookmark(key, `${currentPath()}?${search}`);
  }, [key, query, search]);
}
