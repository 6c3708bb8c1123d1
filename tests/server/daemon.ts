import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** PostgreSQL and PgBouncer refuse to run as root. */
function findOwner() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

const remove = ({ cwd }) => rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });

/** The options to run a program with, in a temporary folder of its own. */
export function createHome(prefix) {
  const owner = findOwner();
  const home = { ...owner, cwd: mkdtempSync(join(tmpdir(), prefix)), env: { LC_ALL: 'C' } };
  process.on('exit', () => remove(home));
  if (owner) chownSync(home.cwd, owner.uid, owner.gid);
  return home;
}

/** Resolves, once the program has logged `ready`, to the way to stop it and remove its home. */
export async function startDaemon(program, settings, home, ready) {
  const daemon = spawn(program, settings, home);
  // A run that is interrupted skips its teardown.
  process.prependListener('exit', () => daemon.kill('SIGQUIT'));
  const exited = once(daemon, 'exit');
  await new Promise((resolve, reject) => {
    let log = '';
    daemon.stderr.on('data', (text) => (log += text).includes(ready) && resolve());
    exited.then(() => reject(new Error(log)), reject);
  });
  return async (signal) => {
    daemon.kill(signal);
    await exited;
    remove(home);
  };
}
