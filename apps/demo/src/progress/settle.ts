// A daily puzzle or a numbered lock is played once, and its result holds the whole game. So an old
// board gives way to its result, and that is stored packed.
import { BOOKMARK_PREFIX, RESULT_PREFIX, resultIdAt, SITE_PREFIX, type Records } from './keys';
import { parseResult } from './order';
import { pack } from './packed';
import { MOST_FINISHED_BOARDS } from './settle-later';
import { keysFrom, read, writeAll } from './storage';

const isOnTimeNote = (key: string): boolean => key.includes(':on-time-');
const resultKeyAt = (key: string): string => RESULT_PREFIX + String(resultIdAt(key));
const numberOf = (key: string): number => Number(/[\d.]+$/.exec(key)?.[0]);
const seriesOf = (key: string): string => key.replace(/[\d.]+$/, '');

/** A bookmarked board was opened lately, and may be on show in another tab. */
function oldBoards(finished: readonly string[], keys: ReadonlySet<string>): string[] {
  const series = [...new Set(finished.map(seriesOf))];
  return series
    .flatMap((name) =>
      finished
        .filter((key) => seriesOf(key) === name)
        .sort((a, b) => numberOf(b) - numberOf(a))
        .slice(MOST_FINISHED_BOARDS),
    )
    .filter((key) => !keys.has(BOOKMARK_PREFIX + key));
}

/** Stores `gains` and makes room, all or nothing. */
export function settle(gains: Records = {}): boolean {
  const keys = new Set([...keysFrom(SITE_PREFIX), ...Object.keys(gains)]);
  const textAt = (key: string): string => gains[key] ?? read(key) ?? '';
  const canGo = (key: string): boolean => parseResult(textAt(resultKeyAt(key))).ok;

  const finished = [...keys].filter((key) => resultIdAt(key) && keys.has(resultKeyAt(key)));
  const boards = finished.filter((key) => !isOnTimeNote(key));
  const spare = new Set(oldBoards(boards, keys).filter(canGo));
  const withBoard = new Set(boards.filter((key) => !spare.has(key)).map(resultKeyAt));
  for (const note of finished.filter(isOnTimeNote))
    if (!withBoard.has(resultKeyAt(note)) && canGo(note)) spare.add(note);

  const written = new Set([...[...spare].map(resultKeyAt), ...Object.keys(gains)]);
  if (!written.size) return true;
  const isPacked = (key: string): boolean =>
    /^games:result:(daily|ladder)-/.test(key) && !withBoard.has(key);
  const entries = [...written]
    .filter((key) => !spare.has(key))
    .map((key) => [key, isPacked(key) ? pack(textAt(key)) : textAt(key)] as const);
  return writeAll(Object.fromEntries(entries), [...spare]);
}
