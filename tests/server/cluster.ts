// A throwaway PostgreSQL in a temporary folder. It listens only on a socket in that folder.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createHome, startDaemon } from './daemon';

const DEBIAN = '/usr/lib/postgresql';

function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
  const folders = process.env.POSTGRES_BIN
    ? [process.env.POSTGRES_BIN]
    : [...process.env.PATH.split(delimiter), ...versions.map((name) => join(DEBIAN, name, 'bin'))];
  const found = folders.find((folder) => existsSync(join(folder, 'initdb')));
  if (!found)
    throw new Error('No initdb found. Install PostgreSQL, or set POSTGRES_BIN to its folder.');
  return found;
}

export default async function startCluster({ provide }) {
  const programs = findPrograms();
  const home = createHome('games-postgres-');
  const data = join(home.cwd, 'data');
  const setUp = ['-D', data, '-U', 'games', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  execFileSync(join(programs, 'initdb'), setUp, home);
  const settings = ['-D', data, '-k', home.cwd, '-c', 'listen_addresses='];
  const stop = await startDaemon(join(programs, 'postgres'), settings, home, 'ready to accept');
  provide('socketFolder', home.cwd);
  return () => stop('SIGINT');
}
