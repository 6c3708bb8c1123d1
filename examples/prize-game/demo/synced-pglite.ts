// As it comes, PGlite never syncs a file under Node, even with fsync=on, so a power cut could lose
// a move that was acknowledged. This passes Postgres's syncs on to the disk.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The part of Emscripten's file system that is needed here. `nfd` is Node's descriptor. */
type Stream = { nfd?: number; node: unknown };
type Files = {
  stream_ops: { fsync?: (stream: Stream) => number };
  realPath: (node: unknown) => string;
  /** Turns Node's error into one that Postgres sees. */
  tryFSOperation: (operation: () => void) => void;
};

function syncPath(path: string): void {
  const isFolder = fs.statSync(path).isDirectory();
  // Windows cannot sync a folder.
  if (isFolder && process.platform === 'win32') return;
  const file = fs.openSync(path, isFolder ? 'r' : 'r+');
  try {
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

function addSync(files: Files): void {
  files.stream_ops.fsync = ({ nfd, node }) => {
    files.tryFSOperation(() =>
      nfd === undefined ? syncPath(files.realPath(node)) : fs.fsyncSync(nfd),
    );
    return 0;
  };
}

class SyncedFiles extends NodeFS {
  override async init(...given: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...given);
    emscriptenOpts.preRun?.push((module) =>
      addSync((module as unknown as { NODEFS: Files }).NODEFS),
    );
    return { emscriptenOpts };
  }
}

export async function openSynced(folder: string): Promise<PGlite> {
  const database = await PGlite.create({
    fs: new SyncedFiles(folder),
    // -F turns syncing off, and fdatasync, the usual method, does nothing in Emscripten.
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
      ...['-c', 'wal_sync_method=fsync'],
    ],
  });
  // A new database is copied into its folder without Postgres's knowledge.
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    syncPath(join(folder, name));
  [folder, dirname(folder)].forEach(syncPath);
  return database;
}
