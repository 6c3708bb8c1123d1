import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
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
