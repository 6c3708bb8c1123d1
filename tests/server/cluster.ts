// A throwaway PostgreSQL in a temporary folder. It listens only on a socket in that folder.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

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

/** PostgreSQL refuses to run as root. */
function findOwner() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

export default async function startCluster({ provide }) {
  const programs = findPrograms();
  const owner = findOwner();
  const folder = mkdtempSync(join(tmpdir(), 'games-postgres-'));
  const data = join(folder, 'data');
  const options = { ...owner, cwd: folder, env: { LC_ALL: 'C' } };
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

  if (owner) chownSync(folder, owner.uid, owner.gid);
  const setUp = ['-D', data, '-U', 'games', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  execFileSync(join(programs, 'initdb'), setUp, options);
  const settings = ['-D', data, '-k', folder, '-c', 'listen_addresses='];
  const postgres = spawn(join(programs, 'postgres'), settings, options);
  // A run that is interrupted skips the teardown below.
  process.prependListener('exit', () => postgres.kill('SIGQUIT'));
  const exited = once(postgres, 'exit');
  await new Promise((resolve, reject) => {
    let log = '';
    postgres.stderr.on('data', (text) => (log += text).includes('ready to accept') && resolve());
    exited.then(() => reject(new Error(log)), reject);
  });

  provide('socketFolder', folder);
  return async () => {
    postgres.kill('SIGINT');
    await exited;
  };
}
