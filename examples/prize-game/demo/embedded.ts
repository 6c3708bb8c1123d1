import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '../database';

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Postgres inside this process, with its files in `folder`. */
export async function openEmbedded(folder: string): Promise<Database> {
  // PGlite has no lock of its own, and two processes on one folder would damage it.
  const claim = join(folder, 'server.pid');
  if (existsSync(claim) && isRunning(Number(readFileSync(claim, 'utf8'))))
    throw new Error(`Another server is using ${folder}. If none is, delete ${claim}.`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(claim, String(process.pid));
  process.on('exit', () => rmSync(claim, { force: true }));

  const { openSynced } = await import('./synced-pglite');
  return openSynced(join(folder, 'postgres'));
}
