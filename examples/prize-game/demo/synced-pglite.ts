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
};

/** `open` is the descriptor that wrote to `path`, if it is still open. */
function sync(path: string, open?: number): void {
  const isFolder = (open === undefined ? fs.statSync(path) : fs.fstatSync(open)).isDirectory();
  let file = open;
  try {
    file ??= fs.openSync(path, isFolder ? 'r' : 'r+');
    fs.fsyncSync(file);
  } catch (error) {
    // Windows and some file systems have no way to sync a folder.
    const { code = '' } = error as NodeJS.ErrnoException;
    if (!isFolder || !['EPERM', 'EISDIR', 'EINVAL', 'EBADF'].includes(code)) throw error;
  } finally {
    if (file !== undefined && file !== open) fs.closeSync(file);
  }
}

function addSync(files: Files): void {
  files.stream_ops.fsync = ({ nfd, node }) => {
    try {
      sync(files.realPath(node), nfd);
      return 0;
    } catch (error) {
      // Postgres stops too, since it cannot tell what reached the disk. PGlite would hang.
      console.error(`The database could not be written to disk. ${(error as Error).message}`);
      process.exit(1);
    }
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
    sync(join(folder, name));
  for (const path of [folder, dirname(folder)]) sync(path);
  return database;
}
