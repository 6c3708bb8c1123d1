import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, inject } from 'vitest';

const running = new Set();
afterAll(() => Promise.all([...running].map((server) => server.stop('SIGKILL'))));

export const urlOf = (name, { role = 'games', folder = inject('socketFolder') } = {}) =>
  `postgres://${role}@localhost:5432/${name}?host=${folder}`;

export async function connect(url) {
  const client = new pg.Client(url);
  await client.connect();
  return client;
}

/** Gives the URL of a new, empty database. */
export async function createDatabase(name) {
  const admin = await connect(urlOf('postgres'));
  await admin.query(`CREATE DATABASE ${name}`);
  await admin.end();
  return urlOf(name);
}

/** Runs what `npm run server` runs, on a free port. Rejects with its output if it does not start. */
export async function startServer(settings) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'examples/prize-game/demo/main.ts'], {
    cwd: join(import.meta.dirname, '../..'),
    // The time-out is long, since tests hold rows on purpose.
    env: {
      ...process.env,
      DATABASE_URL: '',
      DATABASE_TIMEOUT_MS: '120000',
      PORT: '0',
      ...settings,
    },
  });
  const closed = once(child, 'close');
  const server = {
    async stop(signal) {
      child.kill(signal);
      running.delete(server);
      return (await closed)[0];
    },
    /** Sends a string as it is, and anything else as JSON. */
    async send(name, method, path, content) {
      const response = await fetch(`${server.url}api${path}`, {
        method,
        headers: { 'X-Name': encodeURIComponent(name) },
        body: typeof content === 'string' ? content : JSON.stringify(content),
      });
      return { status: response.status, ...(await response.json()) };
    },
  };
  running.add(server);

  server.url = await new Promise((resolve, reject) => {
    let output = '';
    child.stderr.on('data', (text) => (output += text));
    child.stdout.on('data', (text) => {
      const url = /http:\S+\//.exec((output += text));
      if (url) resolve(url[0]);
    });
    closed.then(() => reject(new Error(output)), reject);
  });
  return server;
}
