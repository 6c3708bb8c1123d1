// What may stand between a server and the tests' PostgreSQL. Each lasts for one test.
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { createHome, startDaemon } from './daemon';
import { urlOf } from './servers';

function findPgBouncer() {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin'];
  const found =
    process.env.PGBOUNCER_PATH ||
    folders.map((folder) => join(folder, 'pgbouncer')).find(existsSync);
  if (!found) throw new Error('No pgbouncer found. Install it, or set PGBOUNCER_PATH.');
  return found;
}

/** Gives the database's URL through PgBouncer, in transaction mode with two connections to share. */
export async function throughPgBouncer(name) {
  const program = findPgBouncer();
  const home = createHome('games-pgbouncer-');
  const settings = `[databases]
${name} = host=${inject('socketFolder')} user=games
[pgbouncer]
unix_socket_dir = ${home.cwd}
listen_port = 5432
auth_type = any
pool_mode = transaction
default_pool_size = 2
`;
  writeFileSync(join(home.cwd, 'pgbouncer.ini'), settings);
  const stop = await startDaemon(program, ['pgbouncer.ini'], home, 'process up');
  onTestFinished(() => stop('SIGQUIT'));
  return urlOf(name, { folder: home.cwd });
}

/** A proxy whose connections can go silent: they stay open, and pass nothing on ever again. */
export async function startProxy(name) {
  const sockets = [];
  const silent = new Set();
  const proxy = {
    /** While this is set, new connections are silent from the start. */
    isDown: false,
    /** How many messages have gone unheard. */
    swallowed: 0,
    silence: () => sockets.forEach((socket) => silent.add(socket)),
  };
  const listener = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(join(inject('socketFolder'), '.s.PGSQL.5432'));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.push(from);
      if (proxy.isDown) silent.add(from);
      from.on('data', (data) => (silent.has(from) ? proxy.swallowed++ : to.write(data)));
      for (const event of ['end', 'error']) from.on(event, () => silent.has(from) || to.destroy());
    }
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    listener.close();
    sockets.forEach((socket) => socket.destroy());
  });
  proxy.url = `postgres://games@127.0.0.1:${listener.address().port}/${name}`;
  return proxy;
}
