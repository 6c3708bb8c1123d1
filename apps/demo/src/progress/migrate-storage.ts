// Released records are copied and not moved, since a tab of their release may still be playing them.
import { fingerprint } from './fingerprint';
import { SITE_PREFIX, type Records } from './keys';
import { gainsFrom } from './merge';
import { isReleasedKey, migrate } from './migrate';
import { keysFrom, read, readAll, tellGames, writeAll } from './storage';

/** Holds the fingerprint of the text that was copied. Copied again, an old game could displace the next one dealt. */
const copiedKey = (key: string): string => `games:copied:${key}`;

const isCopied = (key: string): boolean => read(copiedKey(key)) === fingerprint(read(key) ?? '');

/** All that the site has stored, by today's keys. */
export function storedRecords(): Records {
  const keys = keysFrom(SITE_PREFIX);
  const sources = keys.filter((key) => !isReleasedKey(key) || !isCopied(key));
  return migrate(readAll(keys), sources).records;
}

/** Reads no result, and parses only the released records that have changed. */
export function migrateStorage(): void {
  const released = keysFrom(SITE_PREFIX).filter(isReleasedKey);
  const sources = released.filter((key) => !isCopied(key));
  if (!sources.length) return;
  const { records, unreadable } = migrate(readAll(released), sources);
  const gains = gainsFrom(readAll(Object.keys(records)), records);
  const receipts = sources.map((key) => [copiedKey(key), fingerprint(read(key) ?? '')] as const);
  // With no room for a copy, the originals make way.
  if (!writeAll({ ...gains, ...Object.fromEntries(receipts) }))
    writeAll(
      gains,
      sources.filter((key) => !unreadable.includes(key)),
    );
  tellGames(Object.keys(gains));
}

/** Call it before any game reads its key. */
export function followReleasedKeys(): void {
  migrateStorage();
  addEventListener('storage', ({ key }) => {
    if (key && isReleasedKey(key)) migrateStorage();
  });
  // A page in the back/forward cache hears of no writes.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) migrateStorage();
  });
}
