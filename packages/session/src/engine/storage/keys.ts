// One deal never covers another. The first has the host's key, and each other a key derived from it.
import { originKey, shortHash, type Copy } from '@games/core/internal';

/** What a stored text is to the game that reads it. */
export type Content = Copy | 'other-deal' | 'unreadable';

/** Where a deal is kept, or is to be. */
export type Place = {
  key: string;
  copy?: Copy;
  /** Text that cannot be read lies where the game would have been. */
  isBesideUnreadable?: boolean;
  /** Another key has been read since this one, which is long enough for another deal to have claimed it. */
  isStale?: boolean;
};

/** Yields each key to read, and is given its text. It finds no place in a store that answers every key alike. */
export type Search = Generator<string, Place | undefined, string | undefined>;

export const derivedKey = (key: string, origin: string): string =>
  `${key}~${shortHash(originKey({ origin }))}`;

const MOST_SKIPS = 20;

type Wanted = {
  key: string;
  origin: string;
  /** Where the last search led. */
  last?: Place;
  read: (text: string) => Content;
};

export function* findPlace({ key, origin, last, read }: Wanted): Search {
  const seen = new Map<string, Content | undefined>();

  function* look(at: string): Generator<string, Content | undefined, string | undefined> {
    if (!seen.has(at)) {
      const text = yield at;
      seen.set(at, text === undefined ? undefined : read(text));
    }
    return seen.get(at);
  }

  /** Other text is left alone, since a newer version may want it, and the game moves along to `key~`. */
  function* firstUsable(from: string): Search {
    let isBesideUnreadable = false;
    for (let skips = 0; skips < MOST_SKIPS; skips++) {
      const at = from + '~'.repeat(skips);
      const content = yield* look(at);
      if (typeof content !== 'string') return { key: at, copy: content, isBesideUnreadable };
      isBesideUnreadable = content === 'unreadable';
    }
    return undefined;
  }

  for (const at of [last?.key ?? key, key]) {
    const content = yield* look(at);
    if (typeof content === 'object') return { key: at, copy: content };
  }
  const isEmpty = seen.get(key) === undefined;
  if (isEmpty && last?.isStale) return { key };
  const derived = yield* firstUsable(derivedKey(key, origin));
  if (!derived || derived.copy) return derived;
  if (isEmpty) return { key, isStale: true };
  // Earlier releases also kept a game here when the key held a game of another kind.
  const plain = yield* firstUsable(key);
  const holdsNoDeal = ![...seen.values()].includes('other-deal');
  return plain?.copy || (plain?.isBesideUnreadable && holdsNoDeal) ? plain : derived;
}
