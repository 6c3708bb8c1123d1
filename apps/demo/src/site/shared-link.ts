import { FREE_TEXT } from './query';

export type Link = {
  path: string;
  query: Record<string, string>;
  /** It has the rules of the game that is shared, but not its deal. */
  isAnotherGame?: boolean;
};

/** A fragment that nothing reads, to take whatever a message does to the end of a link. */
export const LINK_END = '#shared';

/** Messages add punctuation to the end of a link, or take its own away. Neither may change the game. */
export function addressToShare({ path, query }: Link): string {
  const search = new URLSearchParams(query).toString();
  const isSafe = !FREE_TEXT.test(Object.keys(query).at(-1) ?? '') && /[a-z\d]$/i.test(search);
  return `${path}${search && `?${search}`}${isSafe ? '' : LINK_END}`;
}
