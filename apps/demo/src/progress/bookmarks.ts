import { progressAt } from './games';
import { BOOKMARK_PREFIX, RESULT_PREFIX, resultIdAt } from './keys';
import { BOOKMARK } from './records';
import { keysFrom, read, remove, useStorageRevision, write } from './storage';

/** Where the game under `key` is played, and when it was last opened. */
type Bookmark = { key: string; time: number; address: string };

const MOST_BOOKMARKS = 20;

/** The latest first. */
function readBookmarks(): Bookmark[] {
  const bookmarks = keysFrom(BOOKMARK_PREFIX).flatMap((own) => {
    const [, time, path, search] = BOOKMARK.exec(read(own) ?? '') ?? [];
    if (!path) return [];
    const address = search ? `${path}?${search}` : path;
    return { key: own.slice(BOOKMARK_PREFIX.length), time: Number(time), address };
  });
  return bookmarks.sort((a, b) => b.time - a.time || (a.key < b.key ? -1 : 1));
}

export function bookmark(key: string, address: string): void {
  const others = readBookmarks().filter((other) => other.key !== key);
  // Another device's clock may be ahead of this one.
  const time = Math.max(Date.now(), (others[0]?.time ?? 0) + 1);
  write(BOOKMARK_PREFIX + key, `${time} ${address}`);
  remove(others.slice(MOST_BOOKMARKS - 1).map((other) => BOOKMARK_PREFIX + other.key));
}

function isUnfinished(key: string): boolean {
  const [progress, id] = [progressAt(key), resultIdAt(key)];
  if (id && read(RESULT_PREFIX + id) !== null) return false;
  if (progress?.view.status !== 'playing') return false;
  // A lock is worked on in the head, with no moves.
  return progress.moves > 0 || progress.game === 'mastermind-puzzle';
}

/** The game that was last left in mid-play, other than the one under `shownKey`. */
export function lastUnfinished(shownKey?: string): Bookmark | undefined {
  return readBookmarks().find(({ key }) => key !== shownKey && isUnfinished(key));
}

export function useLastUnfinished(shownKey: string): Bookmark | undefined {
  return useStorageRevision() === undefined ? undefined : lastUnfinished(shownKey);
}
