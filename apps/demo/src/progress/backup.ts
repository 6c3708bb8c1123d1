import type { Result, SaveError } from '@games/core';
import { readBackup, writeBackup } from './backup-file';
import { leadsTo } from './conflicts';
import { RESULT_PREFIX, resultIdAt, type Records } from './keys';
import { gainsFrom } from './merge';
import { storedRecords } from './migrate-storage';
import { resultIn } from './order';
import { placeGames, twinsIn } from './place';
import { readBoard } from './plays';
import { kindOf, RECORD_KINDS } from './records';
import { reportOn, type Report } from './report';
import { settle } from './settle';

export type Outcome = Report & { /** How many records were damaged. */ skipped: number };

export const exportBackup = (): string => writeBackup(storedRecords());

/** A puzzle with one result keeps the board that shows that result, even if another got further. */
function withBoardsOfResults(here: Records, offered: Records, gains: Records): Records {
  const isTaken = (key: string): boolean => {
    const resultKey = RESULT_PREFIX + String(resultIdAt(key));
    const result = resultIn(gains[resultKey] ?? here[resultKey]);
    if (!result || kindOf(key) !== RECORD_KINDS.game) return key in gains;
    const shows = (text?: string): boolean => {
      const board = readBoard(text);
      return !!board && leadsTo(result, board);
    };
    return shows(offered[key]) && (resultKey in gains || !shows(here[key]));
  };
  return Object.fromEntries(Object.entries(offered).filter(([key]) => isTaken(key)));
}

/** Merges a backup into what is here. If it does not all fit, nothing changes. */
export function restoreBackup(text: string): Result<Outcome, SaveError | { code: 'no-room' }> {
  const backup = readBackup(text);
  if (!backup.ok) return backup;
  const { records, skipped } = backup.value;
  const here = storedRecords();
  const twins = new Set(twinsIn(here, records));
  const offered = Object.fromEntries(
    Object.entries(placeGames(here, records)).filter(([key]) => !twins.has(key)),
  );
  const gains = withBoardsOfResults(here, offered, gainsFrom(here, offered));
  if (!settle(gains)) return { ok: false, error: { code: 'no-room' } };
  const report = reportOn({ here, offered, gains });
  return { ok: true, value: { ...report, known: report.known + twins.size, skipped } };
}
