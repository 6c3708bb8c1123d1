// Every key of the site. Each record has its own, because tabs that share a key lose each other's writes.
import type { FinishedGame } from '@games/core/progress';
import { fingerprint } from './fingerprint';

/** Stored texts by their keys. */
export type Records = Readonly<Record<string, string>>;
export type Entry = [key: string, text: string];

/** A place on the ladder, as `4`, or a lock that took that place after one was given up, as `4.2`. */
export type LockName = string;

export type ResultKind = FinishedGame['game'];

/** The games that share a streak and a tab of the statistics. */
export const FAMILIES = ['mastermind', 'lock', 'bug-buster'] as const;
export type Family = (typeof FAMILIES)[number];

export const familyOf = (game: ResultKind): Family =>
  game === 'safari' ? 'bug-buster' : game === 'mastermind-puzzle' ? 'lock' : game;

export const SITE_PREFIX = 'games:';
export const RESULT_PREFIX = 'games:result:';
export const STARS_PREFIX = 'games:garden:';
export const BOOKMARK_PREFIX = 'games:bookmark:';
export const LADDER_ID_PREFIX = 'ladder-';
export const ROUND_SUFFIX = ':secret';
export const SETTING_KEYS = {
  theme: 'games:theme',
  language: 'games:language',
  checkNotes: 'games:check-notes',
};

/** Holds that a game has offered this player its rules. */
export const helpOfferKey = (game: ResultKind): string => `games:help-offered:${game}`;

export const dailyId = (game: ResultKind, day: number): string => `daily-${game}-${day}`;
/** A result's id can hold no dot. */
export const ladderId = (lock: LockName | number): string =>
  LADDER_ID_PREFIX + String(lock).replace('.', '-');

const dailyPrefix = (game: ResultKind): string =>
  `games:daily:${game === 'mastermind-puzzle' ? 'lock' : game}:`;

export const dailyKey = (game: ResultKind, day: number): string => `${dailyPrefix(game)}day-${day}`;
export const onTimeKey = (game: ResultKind, day: number): string =>
  `${dailyPrefix(game)}on-time-${day}`;
export const lastMoveKey = (family: Family): string => `games:daily:${family}:in-progress`;

/** A play page's shelf: a preset's name, `custom` or `seeded`. Each other opponent has its own. */
export const shelfKey = (game: string, shelf: string, opponent?: string): string =>
  ['games:play', game, shelf, opponent].filter(Boolean).join(':');

export const ladderKey = (lock: LockName | number): string => `games:play:puzzle:${lock}`;
export const levelKey = (index: number): string => `games:play:garden:${index + 1}`;

/** Holds the password of the two players' game under `gameKey`. */
export const roundKey = (gameKey: string): string => gameKey + ROUND_SUFFIX;

/** What tells apart the games of one shelf, such as `games:play:mastermind:seeded`. */
export type Deal = { rules: unknown; seed?: string };

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || !value || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export const dealPrefix = (shelf: string): string => `${shelf}:deal-`;

/** The same on every device, so that copies of one deal meet in a backup. */
export const dealKey = (shelf: string, { rules, seed }: Deal): string =>
  dealPrefix(shelf) + fingerprint(JSON.stringify([rules, seed], withSortedKeys));

const OTHER = ':other-';

/** Where an import puts an unfinished game when another is in play under `key`. */
export const otherKey = (key: string, name: string): string => key + OTHER + name;

export function splitOtherKey(key: string): { home: string; name?: string } {
  const [home = key, name] = key.split(OTHER);
  return { home, name };
}

/** The id of the one result of a daily puzzle or a numbered lock, from the key of its board or its on-time note. */
export function resultIdAt(key: string): string | undefined {
  const [, lock] = /^games:play:puzzle:([\d.]+)$/.exec(key) ?? [];
  if (lock) return ladderId(lock);
  const [, game, day] = /^games:daily:([a-z-]+):(?:day|on-time)-(\d+)$/.exec(key) ?? [];
  return game && dailyId(game === 'lock' ? 'mastermind-puzzle' : (game as ResultKind), Number(day));
}
