import { once } from 'node:events';
import fs, { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { openEmbedded } from '../../examples/prize-game/demo/embedded';
import { createPostgresStore } from '../../examples/prize-game/postgres-store';
import { startServer } from './servers';
import { storedAfter } from './stored';

const DATA_DIR = mkdtempSync(join(tmpdir(), 'games-pglite-'));
let server;

beforeAll(async () => {
  server = await startServer({ DATA_DIR });
});

afterAll(async () => {
  await server?.stop('SIGKILL');
  rmSync(DATA_DIR, { recursive: true });
});

test.each([
  ['SIGINT', 0],
  ['SIGKILL', null],
])('games and saves outlast %s', async (name, exitCode) => {
  const watch = () => server.send(name, 'POST', '/games/safari', { move: 'watch', turn: 1 });
  const [played, again] = await Promise.all([watch(), watch()]);
  expect(played.view.history).toHaveLength(1);
  expect(again).toEqual(played);
  await server.send(name, 'PUT', '/saves/game', storedAfter(2));

  expect(await server.stop(name)).toBe(exitCode);
  server = await startServer({ DATA_DIR });
  expect(await server.send(name, 'GET', '/games/safari')).toEqual(played);
  expect((await server.send(name, 'GET', '/saves/game')).text).toBe(storedAfter(2));
});

test('a server that cannot start says why', async () => {
  await expect(startServer({ DATA_DIR })).rejects.toThrow(`Another server is using ${DATA_DIR}`);
  await expect(startServer({ DATA_DIR, PORT: 'any' })).rejects.toThrow('PORT must be a number');
  await expect(startServer({ DATABASE_TIMEOUT_MS: '5s' })).rejects.toThrow('TIMEOUT_MS must be');
});

test.each([
  ['declared', { 'Content-Length': 1_000_000_000 }, 1],
  ['streamed', {}, 70_000],
])('a %s body over the limit is refused before it ends', async (_, headers, bytes) => {
  const upload = request(`${server.url}api/saves/big`, {
    method: 'PUT',
    headers: { 'X-Name': 'big', ...headers },
  });
  upload.write('x'.repeat(bytes));
  const [response] = await once(upload, 'response');
  expect(response.statusCode).toBe(413);
  expect(await json(response)).toEqual({ message: 'This request may hold at most 65536 bytes.' });
  upload.destroy();
  expect(await server.send('big', 'GET', '/saves/big')).toEqual({ status: 200, text: null });
});

test('a streamed body under the limit is taken', async () => {
  const upload = request(`${server.url}api/saves/small`, {
    method: 'PUT',
    headers: { 'X-Name': 'small' },
  });
  upload.write(storedAfter(1));
  const [response] = await once(upload.end(), 'response');
  expect(await json(response)).toEqual({ text: storedAfter(1) });
});

test('the log is synced after its last write, before a change is acknowledged', async () => {
  await server.stop('SIGTERM');
  const database = await openEmbedded(DATA_DIR);
  onTestFinished(() => database.close());
  const store = await createPostgresStore(database);
  const log = join(DATA_DIR, 'postgres/pg_wal');
  const logFiles = fs.readdirSync(log).map((name) => fs.statSync(join(log, name)).ino);
  let calls;
  for (const name of ['writeSync', 'fsyncSync']) {
    const real = fs[name];
    const spy = vi.spyOn(fs, name).mockImplementation((file, ...rest) => {
      if (logFiles.includes(fs.fstatSync(file).ino)) calls.push(name);
      return real(file, ...rest);
    });
    onTestFinished(() => spy.mockRestore());
  }

  for (const text of ['first', 'second']) {
    calls = [];
    await store.update({ kind: 'save', player: 'synced', key: 'game' }, () => ({ text }));
    expect(calls.slice(-2)).toEqual(['writeSync', 'fsyncSync']);
  }
});
