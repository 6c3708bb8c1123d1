// The one place that knows where earlier releases kept what now has another key.
import { readProgress, type Progress } from '@games/core/progress';
import { BOOKMARK_PREFIX, dailyKey, dealKey, onTimeKey, roundKey } from './keys';
import type { Entry, Records } from './keys';
import { merge } from './merge';
import { parseRound } from './round';

/** Seeded and custom games took any free slot of 20. A `~` is a component's step past text that it could not read. */
const SLOT =
  /^((games:play:[a-z-]+:(?:seeded|custom)(:trickster|:friend|:solver)?)(?::\d+)?)(:secret)?~*$/;

/** Release bf9c177 kept a daily game under one of two keys in turn. */
const ALTERNATE_DAY = /^games:daily:(mastermind|bug-buster):[01]~*$/;

/** A line for each game, the latest first. */
const BOOKMARK_LIST = 'games:bookmarks';

export const isReleasedKey = (key: string): boolean =>
  key === BOOKMARK_LIST || SLOT.test(key) || ALTERNATE_DAY.test(key);

function progressIn(text = ''): Progress | undefined {
  const read = readProgress(text);
  return read.ok ? read.value : undefined;
}

/** A game or a password in a slot goes to the key of its own deal. */
function keyForSlot(key: string, records: Records): string | undefined {
  const [, slot = '', shelf = '', opponent, isRound] = SLOT.exec(key) ?? [];
  const game = progressIn(records[isRound ? slot : key]);
  const rules = (isRound && parseRound(records[key]).lock?.rules) || game?.view.rules;
  if (!rules) return undefined;
  const gameKey = dealKey(shelf, { rules, seed: opponent ? undefined : game?.seed });
  return isRound ? roundKey(gameKey) : gameKey;
}

function moveDay(text: string): Entry[] {
  const progress = progressIn(text);
  const day = /^daily (\d+)$/.exec(progress?.seed ?? '')?.[1];
  if (!day || (progress?.game !== 'mastermind' && progress?.game !== 'bug-buster')) return [];
  const moved: Entry = [dailyKey(progress.game, Number(day)), text];
  // That release had no past days, so whatever it began was on time.
  return progress.moves ? [moved, [onTimeKey(progress.game, Number(day)), 'yes']] : [moved];
}

function moveBookmarks(text: string, records: Records): Entry[] {
  const lines = text.split('\n').filter(Boolean);
  return lines.map((line, index) => {
    const [key = '', address = ''] = line.split(' ');
    const gameKey = (isReleasedKey(key) && movesOf(key, records)[0]?.[0]) || key;
    // The list had no times. These keep its order, behind every bookmark that has one.
    const time = lines.length - index;
    return [BOOKMARK_PREFIX + gameKey, `${time} ${address.replace('/index.html?', '/?')}`];
  });
}

function movesOf(key: string, records: Records): Entry[] {
  const text = records[key] ?? '';
  if (ALTERNATE_DAY.test(key)) return moveDay(text);
  const moved = SLOT.test(key) ? keyForSlot(key, records) : undefined;
  return moved ? [[moved, text]] : [];
}

function translate(key: string, records: Records): Entry[] {
  const text = records[key] ?? '';
  if (key === BOOKMARK_LIST) return moveBookmarks(text, records);
  return isReleasedKey(key) ? movesOf(key, records) : [[key.replace(/~+$/, ''), text]];
}

/**
 * The records under `keys`, by today's keys. Where two meet, the better is kept. `unreadable` are
 * the released keys whose text does not say where it belongs.
 */
export function migrate(
  records: Records,
  keys: readonly string[] = Object.keys(records),
): { records: Records; unreadable: string[] } {
  const moved: Record<string, string> = {};
  const unreadable: string[] = [];
  for (const key of keys) {
    const entries = translate(key, records);
    if (!entries.length) unreadable.push(key);
    for (const [to, text] of entries) {
      const rival = moved[to];
      Object.assign(moved, merge(rival === undefined ? {} : { [to]: rival }, { [to]: text }));
    }
  }
  return { records: moved, unreadable };
}
