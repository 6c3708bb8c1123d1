import { PLAIN_NAMES } from './query';

export type Link = { path: string; query: Record<string, string> };

/**
 * Messages add punctuation to the end of a link, or take its own away. Where that would change the
 * game, the link ends in a fragment, which nothing reads.
 */
export function addressToShare({ path, query }: Link): string {
  const search = new URLSearchParams(query).toString();
  const isSafe = PLAIN_NAMES.test(Object.keys(query).at(-1) ?? '') && /[a-z\d]$/i.test(search);
  return `${path}${search && `?${search}`}${isSafe ? '' : '#shared'}`;
}
