import type { Result, SaveError } from '@games/core';
import { exportResults, importAllResults, writeResult, type AnyResult } from '@games/core/daily';
import { kindOf, RESULT_PREFIX } from './records';
import { parseResult } from './results';
import { keysFrom, read, writeAll } from './storage';

type Entry = [key: string, text: string];

export type Report = {
  added: number;
  known: number;
  /** Results that were damaged here. */
  repaired: number;
  /** Games that ended another way here. Those here stay. */
  differing: number;
  /** Games in progress, stars, puzzles and settings. */
  records: number;
};

/** The statistics export, with every other record beside its results. Older versions pass over those. */
export function writeBackup(results: readonly AnyResult[]): string {
  const records = keysFrom('games:')
    .filter(kindOf)
    .map((key) => [key, read(key)]);
  return JSON.stringify({
    ...(JSON.parse(exportResults(results)) as object),
    records: Object.fromEntries(records) as object,
  });
}

/** A record of a kind that this version does not know is passed over. */
function readRecords(text: string): Result<Entry[], SaveError> {
  const { records = {} } = JSON.parse(text.trim()) as { records?: unknown };
  const damaged = { ok: false, error: { code: 'damaged', field: 'records' } } as const;
  if (typeof records !== 'object' || !records || Array.isArray(records)) return damaged;
  const known = Object.entries(records).filter(([key]) => kindOf(key));
  const isWhole = known.every(
    ([key, value]) => typeof value === 'string' && kindOf(key)?.accepts(value),
  );
  return isWhole ? { ok: true, value: known as Entry[] } : damaged;
}

function isWanted([key, text]: Entry): boolean {
  const kept = read(key);
  return kept === null || !!kindOf(key)?.improves?.(text, kept);
}

function standingOf(offered: AnyResult): Exclude<keyof Report, 'records'> {
  const text = read(RESULT_PREFIX + offered.id);
  if (text === null) return 'added';
  const kept = parseResult(text);
  if (!kept.ok) return kept.error.code === 'newer-version' ? 'known' : 'repaired';
  return JSON.stringify(kept.value.view) === JSON.stringify(offered.view) ? 'known' : 'differing';
}

/** Merges a backup into what is here, wholly or not at all. */
export function restoreBackup(text: string): Result<Report, SaveError | { code: 'no-room' }> {
  const results = importAllResults(text);
  if (!results.ok) return results;
  const records = readRecords(text);
  if (!records.ok) return records;

  const entries = records.value.filter(isWanted);
  const report = { added: 0, known: 0, repaired: 0, differing: 0, records: entries.length };
  for (const result of results.value) {
    const standing = standingOf(result);
    report[standing]++;
    if (standing === 'added' || standing === 'repaired')
      entries.push([RESULT_PREFIX + result.id, writeResult(result)]);
  }
  return writeAll(entries)
    ? { ok: true, value: report }
    : { ok: false, error: { code: 'no-room' } };
}
