/** A kind of record. Each record has a key of its own, because tabs that share a key lose each other's writes. */
export type RecordKind = {
  /** The keys of this kind begin with one of these. */
  prefixes: readonly string[];
  /** Whether text from a backup can be this kind of record. */
  accepts: (text: string) => boolean;
  /** Whether the backup's record is better than the one here. Without this, the one here stays. */
  improves?: (offered: string, kept: string) => boolean;
};

export const RESULT_PREFIX = 'games:result:';
export const STARS_PREFIX = 'games:garden:';
export const PUZZLE_PREFIX = 'games:puzzle:';
export const LOCK_PREFIX = 'games:lock:';
export const BOOKMARKS_KEY = 'games:bookmarks';
export const SETTING_KEYS = {
  theme: 'games:theme',
  language: 'games:language',
  checkNotes: 'games:check-notes',
};

/** How a daily lock ended, its hints, and whether it was begun late. */
export const LOCK_RESULT = /^(solved|shown) (\d{1,4})( late)?$/;

/** A line for each game: its key, and an address on this site. */
export const BOOKMARKS = /^(games:\S+ \/[a-z-]+\/\?\S*(\n(?!$)|$))+$/;

const MAX_GAME_LENGTH = 200_000;

/** All that the site stores, but for results, which have a format of their own. */
export const RECORD_KINDS: Readonly<Record<string, RecordKind>> = {
  // A game checks its own envelope as it opens, and says so if it cannot be read.
  games: {
    prefixes: ['games:play:', 'games:daily:', 'games:challenge:'],
    accepts: (text) => text.length <= MAX_GAME_LENGTH,
  },
  stars: {
    prefixes: [STARS_PREFIX],
    accepts: (text) => /^[1-3]$/.test(text),
    improves: (offered, kept) => Number(offered) > (Number(kept) || 0),
  },
  puzzles: { prefixes: [PUZZLE_PREFIX], accepts: (text) => ['solved', 'shown'].includes(text) },
  locks: { prefixes: [LOCK_PREFIX], accepts: (text) => LOCK_RESULT.test(text) },
  bookmarks: { prefixes: [BOOKMARKS_KEY], accepts: (text) => BOOKMARKS.test(text) },
  settings: {
    prefixes: Object.values(SETTING_KEYS),
    accepts: (text) => /^[a-z-]{2,12}$/i.test(text),
  },
};

export function kindOf(key: string): RecordKind | undefined {
  return Object.values(RECORD_KINDS).find(({ prefixes }) =>
    prefixes.some((prefix) => key.startsWith(prefix)),
  );
}
