import type { Result, SaveError } from '@games/core';
import { isResultKey, readBackup, writeBackup } from './backup-file';
import { reallyDiffer } from './conflicts';
import type { Records } from './keys';
import { gainsFrom } from './merge';
import { storedRecords } from './migrate-storage';
import { parseResult } from './order';
import { kindOf } from './records';
import { writeAll } from './storage';

/** A game that was played differently here and in the file. `text` is the copy that was kept. */
export type Conflict = { key: string; text: string; kept: 'here' | 'file' };

export type Report = {
  added: number;
  known: number;
  /** Results that were damaged here. */
  repaired: number;
  /** Games in progress, stars and settings that were taken from the file. */
  records: number;
  skipped: number;
  conflicts: Conflict[];
};

export const exportBackup = (): string => writeBackup(storedRecords());

function reportOn(here: Records, offered: Records, gains: Records): Omit<Report, 'skipped'> {
  const report = { added: 0, known: 0, repaired: 0, records: 0, conflicts: [] as Conflict[] };
  for (const [key, text] of Object.entries(offered)) {
    const own = here[key];
    const isTaken = key in gains;
    const [kept, dropped] = isTaken ? [text, own] : [own ?? text, text];
    if (dropped !== undefined && kept !== dropped && reallyDiffer(key, kept, dropped))
      report.conflicts.push({ key, text: kept, kept: isTaken ? 'file' : 'here' });
    else if (!isResultKey(key)) report.records += Number(isTaken && !kindOf(key)?.isHousekeeping);
    else if (own === undefined) report.added++;
    else report[isTaken && !parseResult(own).ok ? 'repaired' : 'known']++;
  }
  return report;
}

/** Merges a backup into what is here. If it does not all fit, nothing changes. */
export function restoreBackup(text: string): Result<Report, SaveError | { code: 'no-room' }> {
  const backup = readBackup(text);
  if (!backup.ok) return backup;
  const { records, skipped } = backup.value;
  const here = storedRecords();
  const gains = gainsFrom(here, records);
  return writeAll(gains)
    ? { ok: true, value: { ...reportOn(here, records, gains), skipped } }
    : { ok: false, error: { code: 'no-room' } };
}
