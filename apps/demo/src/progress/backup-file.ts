// A backup is the statistics export, with every other record beside its results.
import type { Result, SaveError } from '@games/core';
import { exportResults, writeResult } from '@games/core/daily';
import { readResults } from '@games/core/progress';
import { RESULT_PREFIX, SITE_PREFIX, type Entry, type Records } from './keys';
import { migrate } from './migrate';
import { resultsIn } from './order';
import { kindOf } from './records';

const isResultKey = (key: string): boolean => key.startsWith(RESULT_PREFIX);

const isWhole = ([key, text]: Entry): boolean => !!kindOf(key)?.accepts(text);

/** Damaged records are left out, so that all of the file can be imported. */
export function writeBackup(records: Records): string {
  const entries = Object.entries(records);
  return JSON.stringify({
    ...(JSON.parse(exportResults(resultsIn(records))) as object),
    records: Object.fromEntries(
      entries.filter((entry) => !isResultKey(entry[0]) && isWhole(entry)),
    ),
  });
}

export type Backup = {
  /** By today's keys, results included. */
  records: Records;
  /** How many records were damaged. */
  skipped: number;
};

/** A record of a kind that this version does not know is passed over. */
function readRecords(given: unknown): Backup {
  if (typeof given !== 'object' || !given || Array.isArray(given))
    return { records: {}, skipped: 1 };
  // No record is whole as this text, so a value that is no text counts as damaged.
  const texts = Object.entries(given).map(([key, value]): Entry => [
    key,
    typeof value === 'string' ? value : '?',
  ]);
  const own = texts.filter(([key]) => key.startsWith(SITE_PREFIX) && !isResultKey(key));
  const { records, unreadable } = migrate(Object.fromEntries(own));
  const known = Object.entries(records).filter(([key]) => kindOf(key));
  const whole = known.filter(isWhole);
  return {
    records: Object.fromEntries(whole),
    skipped: unreadable.length + known.length - whole.length,
  };
}

/** Only damage to the results refuses a file. */
export function readBackup(text: string): Result<Backup, SaveError> {
  const results = readResults(text);
  if (!results.ok) return results;
  const { records: given = {} } = JSON.parse(text.trim()) as { records?: unknown };
  const { records, skipped } = readRecords(given);
  const entries = results.value.map((result): Entry => [
    RESULT_PREFIX + result.id,
    writeResult(result),
  ]);
  return { ok: true, value: { records: { ...records, ...Object.fromEntries(entries) }, skipped } };
}
