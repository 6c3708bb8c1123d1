import type { SaveError } from '@games/core';
import { restoreBackup } from '../progress/backup';
import type { Translate } from '../languages/language';
import { describeImport } from './describe-import';

const MAX_MEGABYTES = 20;

/** Unlike `file.text()`, a FileReader follows a byte-order mark. */
function readText(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? undefined : (reader.result as string));
    reader.readAsText(file);
  });
}

function explain(
  error: { code: SaveError['code'] | 'no-room'; field?: string },
  t: Translate,
): string {
  if (error.code === 'no-room') return t('import.noRoom');
  if (error.code === 'too-long') return t('import.tooLong', { most: MAX_MEGABYTES });
  if (error.code === 'newer-version') return t('import.newerVersion');
  if (error.code === 'wrong-format') return t('import.wrongFormat');
  if (error.field === 'json') return t('import.notJson');
  const [, index, field] = error.field?.split('.') ?? [];
  const game = Number(index) + 1;
  if (field === 'moves') return t('import.damagedMoves', { game });
  return index ? t('import.damagedGame', { game }) : t('import.damaged');
}

/** Merges a file into what is stored, and says what happened. */
export async function importFile(
  file: File,
  t: Translate,
): Promise<{ ok: boolean; message: string }> {
  const refuse = (cause: string): { ok: false; message: string } => ({
    ok: false,
    message: `${cause} ${t('import.unchanged')}`,
  });
  if (file.size > MAX_MEGABYTES * 1e6) return refuse(explain({ code: 'too-long' }, t));
  const text = await readText(file);
  if (text === undefined) return refuse(t('import.unopened'));
  const report = restoreBackup(text);
  return report.ok
    ? { ok: true, message: describeImport(report.value, t) }
    : refuse(explain(report.error, t));
}
