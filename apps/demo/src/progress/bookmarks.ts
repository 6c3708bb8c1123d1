import * as bugBuster from '@games/core/bug-buster';
import * as mastermind from '@games/core/mastermind';
import * as safari from '@games/core/safari';
import { storedAt } from './envelope';
import { BOOKMARKS, BOOKMARKS_KEY } from './records';
import { read, useStorageRevision, write } from './storage';

/** Where a stored game is played: its key, and its page's path and query. */
type Bookmark = [key: string, address: string];

const MOST_BOOKMARKS = 20;

/** The latest first. They share a key, since one that two tabs lose costs no game. */
function readBookmarks(): Bookmark[] {
  const text = read(BOOKMARKS_KEY) ?? '';
  return BOOKMARKS.test(text) ? text.split('\n').map((line) => line.split(' ') as Bookmark) : [];
}

export function bookmark(key: string, address: string): void {
  const others = readBookmarks().filter(([other]) => other !== key);
  const lines = [[key, address], ...others].slice(0, MOST_BOOKMARKS).map((mark) => mark.join(' '));
  write(BOOKMARKS_KEY, lines.join('\n'));
}

function isUnfinished(key: string): boolean {
  const { save = '', moves } = storedAt(key) ?? {};
  const [code, bug, bugs] = [
    mastermind.restore(save),
    bugBuster.restore(save),
    safari.restore(save),
  ];
  const view =
    (code.ok && mastermind.toView(code.value)) ||
    (bug.ok && bugBuster.toView(bug.value)) ||
    (bugs.ok && safari.toView(bugs.value));
  return !!moves && !!view && view.status === 'playing';
}

/** The address of the game that was last left in mid-play, other than those under `shownKeys`. */
export function useUnfinishedAddress(shownKeys: readonly string[]): string | undefined {
  if (useStorageRevision() === undefined) return undefined;
  return readBookmarks().find(([key]) => !shownKeys.includes(key) && isUnfinished(key))?.[1];
}
