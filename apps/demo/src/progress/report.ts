// What an import did, counted in what a player knows: games, stars and settings.
import type { FinishedGame, Progress } from '@games/core/progress';
import { haveParted } from './conflicts';
import { dailyId, ladderId, RESULT_PREFIX, resultIdAt, SETTING_KEYS } from './keys';
import { splitOtherKey, type Records } from './keys';
import { resultIn } from './order';
import { holdsManyGames } from './place';
import { readBoard } from './plays';
import { kindOf, RECORD_KINDS } from './records';

/** A puzzle that was played differently here and in the file. `played` is the version that was kept. */
export type Conflict = { key: string; played: FinishedGame | Progress; kept: 'here' | 'file' };

export type Report = {
  /** Finished games. */
  added: number;
  known: number;
  /** Results that were damaged here. */
  repaired: number;
  /** Locks of which an earlier release kept only the ending. */
  oldLocks: number;
  /** Unfinished games that are new here, those of them that stand beside another, and those that got further. */
  unfinished: number;
  beside: number;
  advanced: number;
  /** Garden levels with more stars. */
  levels: number;
  settings: number;
  conflicts: Conflict[];
};

type Import = { here: Records; offered: Records; gains: Records };

const keysOfKind = (records: Records, kind: unknown): string[] =>
  Object.keys(records).filter((key) => kindOf(key) === kind);

/** A puzzle's result is what counts. Without one, its board does. */
function versionIn(records: Records, key: string): FinishedGame | Progress | undefined {
  const id = resultIdAt(key);
  return resultIn(records[id ? RESULT_PREFIX + id : key]) ?? readBoard(records[key]);
}

function conflictsOf({ here, offered, gains }: Import): Conflict[] {
  const boardsById = new Map(
    [...keysOfKind(here, RECORD_KINDS.game), ...keysOfKind(offered, RECORD_KINDS.game)]
      .filter((key) => !holdsManyGames(key))
      .map((key) => [resultIdAt(key) ? RESULT_PREFIX + String(resultIdAt(key)) : key, key]),
  );
  const keys = new Set([...keysOfKind(offered, RECORD_KINDS.result), ...boardsById.keys()]);
  return [...keys].flatMap((key) => {
    const source = boardsById.get(key) ?? key;
    const [own, other] = [versionIn(here, source), versionIn(offered, source)];
    if (!own || !other) return [];
    const isOneLate = 'id' in own && 'id' in other && own.day !== other.day;
    if (!isOneLate && !haveParted(own, other)) return [];
    // A challenge that was finished on both devices has left both results.
    if (key === source && !('id' in own) && ![own, other].some(isUnfinished)) return [];
    const isTaken = ('id' in own || 'id' in other ? key : source) in gains;
    return { key: source, played: isTaken ? other : own, kept: isTaken ? 'file' : 'here' };
  });
}

const isUnfinished = ({ view }: FinishedGame | Progress): boolean => view.status === 'playing';

function isNewLock(key: string, { here, gains }: Import): boolean {
  const number = Number(key.split(':')[2]);
  const id = key.includes(':lock:') ? dailyId('mastermind-puzzle', number) : ladderId(number);
  return ![here[key], here[RESULT_PREFIX + id], gains[RESULT_PREFIX + id]].some(Boolean);
}

export function reportOn(done: Import): Report {
  const { here, offered, gains } = done;
  const conflicts = conflictsOf(done);
  const named = new Set(conflicts.map(({ key }) => key));

  const results = keysOfKind(offered, RECORD_KINDS.result);
  const added = results.filter((key) => !(key in here)).length;
  const repaired = results.filter((key) => key in gains && here[key] && !resultIn(here[key]));

  const boards = keysOfKind(gains, RECORD_KINDS.game).flatMap((key) => {
    if (RESULT_PREFIX + String(resultIdAt(key)) in offered) return [];
    const [before, after] = [readBoard(here[key]), readBoard(gains[key])];
    if (!after?.moves || !isUnfinished(after) || named.has(key)) return [];
    const isNew = !before?.moves || before.deal !== after.deal || before.retries !== after.retries;
    return isNew || before.moves !== after.moves || haveParted(before, after) ? { key, isNew } : [];
  });
  const unfinished = boards.filter(({ isNew }) => isNew);
  return {
    added,
    known: results.length - added - repaired.length,
    repaired: repaired.length,
    oldLocks: keysOfKind(gains, RECORD_KINDS.lockOutcome).filter((key) => isNewLock(key, done))
      .length,
    unfinished: unfinished.length,
    beside: unfinished.filter(({ key }) => splitOtherKey(key).name).length,
    advanced: boards.length - unfinished.length,
    levels: keysOfKind(gains, RECORD_KINDS.stars).length,
    settings: Object.values(SETTING_KEYS).filter((key) => key in gains).length,
    conflicts,
  };
}
