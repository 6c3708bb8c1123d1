import { beforeEach, expect, test, vi } from 'vitest';
import { storedAfter } from '../../tests/server/stored';
import { createApi } from './api';
import { believeAnyName } from './demo/sign-in';
import { createMemoryStore } from './memory-store';

let store, api;
beforeEach(() => {
  store = createMemoryStore();
  api = createApi(store, believeAnyName);
});

async function send(method, path, content, name = 'one', player) {
  const body = typeof content === 'string' ? content : JSON.stringify(content);
  const response = await api.request(path, {
    method,
    body,
    headers: {
      ...(name && { 'X-Name': name }),
      ...(player !== undefined && { 'X-Player': player }),
    },
  });
  return { status: response.status, ...(await response.json()) };
}

test.each([
  ['no name', ['GET', '/games/lock', undefined, null], 401, 'Sign in'],
  ['a blank name', ['GET', '/games/lock', undefined, '%20%E2%80%8B%00'], 400, '1 to 60'],
  ['a long name', ['GET', '/games/lock', undefined, 'n'.repeat(61)], 400, '1 to 60'],
  ['a garbled name', ['GET', '/games/lock', undefined, '%'], 400, 'encodeURIComponent'],
  ['a garbled player', ['GET', '/games/lock', undefined, 'one', '%'], 400, 'X-Player must be'],
  ['an empty player', ['GET', '/games/lock', undefined, 'one', ''], 403, 'another player'],
  ['an unknown game', ['GET', '/games/constructor'], 404, 'mastermind, lock'],
  ['a move that is not JSON', ['POST', '/games/lock', '{'], 400, 'Send {'],
  ['a long move', ['POST', '/games/lock', '['.repeat(1025)], 413, '1024 bytes'],
  ['a long key', ['GET', `/saves/${'k'.repeat(101)}`], 400, '1 to 100'],
  ['a long suffix', ['GET', `/saves/${'k'.repeat(100)}~${'z'.repeat(15)}`], 400, '1 to 100'],
  ['an odd key', ['PUT', '/saves/a%00', storedAfter(1)], 400, '1 to 100'],
  [
    'a damaged save',
    ['PUT', '/saves/a', storedAfter(1).replace('"round":0', '"round":-1')],
    400,
    'round',
  ],
])('%s is refused, with the reason', async (_, request, status, message) => {
  expect(await send(...request)).toEqual({ status, message: expect.stringContaining(message) });
});

test.each(['mastermind', 'lock', 'bug-buster', 'safari'])(
  'in %s, nonsense costs nothing and giving up twice is once',
  async (game) => {
    const path = `/games/${game}`;
    const { view } = await send('GET', path);
    for (const move of ['x', 7, true, [], [[1]], { length: 5 }, { x: 99, y: 1 }, { x: {}, y: [] }])
      expect(await send('POST', path, { move, turn: 1 })).toEqual({
        status: 200,
        view,
        error: expect.anything(),
      });
    expect(JSON.stringify(view)).not.toMatch(/secret|seed/);
    const ended = await send('POST', path, { giveUp: true });
    expect(ended).toEqual({ status: 200, view: expect.objectContaining({ gaveUp: true }) });
    expect(await send('POST', path, { giveUp: true })).toEqual(ended);
  },
);

test.each([
  ['mastermind', '1 1 2 2 3', [1, 1, 2, 2, 3]],
  ['lock', '11223', [1, 1, 2, 2, 3]],
  ['bug-buster', { y: 2, x: 2 }, { x: 2, y: 2 }],
])('in %s, a move is a repeat however it is written', async (game, ...spellings) => {
  const play = (move) => send('POST', `/games/${game}`, { move, turn: 1 });
  const first = await play(spellings[0]);
  expect(first.error).toBeUndefined();
  for (const move of spellings) expect(await play(move)).toEqual(first);
});

test('saves reach neither a refereed game nor another player', async () => {
  const { view } = await send('GET', '/games/mastermind');
  expect((await send('GET', '/saves/mastermind')).text).toBeNull();
  expect((await send('PUT', '/saves/mastermind', storedAfter(3))).text).toBe(storedAfter(3));
  expect((await send('GET', '/games/mastermind')).view).toEqual(view);
  expect((await send('GET', '/saves/mastermind', undefined, 'two')).text).toBeNull();
});

test.each([
  ['GET', '/games/mastermind'],
  ['POST', '/games/mastermind', { giveUp: true }],
  ['GET', '/saves/a'],
  ['PUT', '/saves/a', storedAfter(1)],
])('%s %s is refused when it names another player', async (method, path, content) => {
  expect(await send(method, path, content, 'two', 'one')).toEqual({
    status: 403,
    message: expect.stringContaining('another player'),
  });
  expect(await store.readAll('game', 'mastermind')).toEqual(new Map());
  expect(await store.readAll('save', 'a')).toEqual(new Map());
  expect((await send(method, path, content, 'two', 'two')).status).toBe(200);
});

test('a player is named by id, since two may share a name', async () => {
  api = createApi(store, () => ({ id: 'zoë/7', name: 'Zoe' }));
  const statusAs = async (player) =>
    (await send('GET', '/saves/a', undefined, null, encodeURIComponent(player))).status;
  expect(await Promise.all(['zoë/7', 'ZOË/7', 'Zoe'].map(statusAs))).toEqual([200, 403, 403]);
});

test('the demo knows a player however the name is typed, and by X-Player alone', async () => {
  const kept = { status: 200, text: storedAfter(1) };
  expect(await send('PUT', '/saves/a', storedAfter(1), 'Ada%20L', 'ADAL')).toEqual(kept);
  expect(await send('GET', '/saves/a', undefined, null, 'Ada%20L')).toEqual(kept);
});

test.each(['~', '~~', '~0123456789abcz', '~0123456789abcz' + '~'.repeat(20), '~~0123456789abcz'])(
  'the longest key may have %s added',
  async (suffix) => {
    const path = `/saves/${'k'.repeat(100)}`;
    await send('PUT', path + suffix, storedAfter(1));
    expect(await send('GET', path + suffix)).toEqual({ status: 200, text: storedAfter(1) });
    expect(await send('GET', path)).toEqual({ status: 200, text: null });
  },
);

const NESTED = '['.repeat(5000) + ']'.repeat(5000);
const changed = (fields) => JSON.stringify({ ...JSON.parse(storedAfter(3)), ...fields });

test.each([
  ['nested origin', changed({ origin: NESTED }), 400],
  ['nested origin and no moves', changed({ origin: NESTED, save: '' }), 400],
  ['nested game', changed({ save: NESTED }), 400],
  ['nested move', storedAfter(3).replace('[3,1,1,1,1]', NESTED), 400],
  ['nested note', storedAfter(3).replace('"notes":{}', `"notes":{"1":${NESTED}}`), 400],
  ['size over the limit', storedAfter(3).padEnd(64 * 1024 + 1), 413],
])('a save with a %s is refused, and the stored one is untouched', async (_, text, status) => {
  await send('PUT', '/saves/a', storedAfter(1));
  for (const path of ['/saves/a', '/saves/empty'])
    expect(await send('PUT', path, text)).toEqual({ status, message: expect.any(String) });
  expect((await send('GET', '/saves/a')).text).toBe(storedAfter(1));
  expect((await send('GET', '/saves/empty')).text).toBeNull();
});

test('a refereed game may store its notes', async () => {
  const notes = JSON.stringify({
    ...JSON.parse(storedAfter(0)),
    origin: '["host","lock"]',
    save: '',
  });
  expect(await send('PUT', '/saves/prize:lock~', notes)).toEqual({ status: 200, text: notes });
});

test('a damaged game is an error, and is not dealt again', async () => {
  const log = vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  const place = { kind: 'game', player: 'one', key: 'mastermind' };
  await store.update(place, () => ({ text: 'damaged' }));
  expect((await send('GET', '/games/mastermind')).status).toBe(500);
  expect(log).toHaveBeenCalledOnce();
  expect(await store.read(place)).toBe('damaged');
});
