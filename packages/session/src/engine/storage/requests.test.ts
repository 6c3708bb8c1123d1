import { readProgress } from '@games/core/progress';
import { expect, test, vi } from 'vitest';
import { createServer, movesIn, openGame, pass, played, setUpWorld } from '../../testing/world';

setUpWorld();

async function openOnServer(moves = 0) {
  const server = createServer();
  const game = await played(moves, { storage: server.storage, secret: [1, 2] });
  server.requests.length = 0;
  return { server, game, saved: () => JSON.parse(server.accounts.A.key) };
}

test('a move is sent at once, after a read, and requests never overlap', async () => {
  const { server, game } = await openOnServer();
  game.play(3);
  expect(server.requests).toEqual(['GET key']);
  await pass(150);
  game.play();
  expect(server.requests).toEqual(['GET key', 'PUT key']);
  await pass(250);
  expect(server.requests).toEqual(['GET key', 'PUT key', 'GET key', 'PUT key']);
  expect(movesIn(server.accounts.A.key)).toBe(4);
});

test('typing and notes wait for quiet, but not for ever', async () => {
  const { server, game } = await openOnServer();
  for (let ms = 0; ms < 2000; ms += 200) {
    expect(server.requests).toEqual([]);
    game.session.cycleNote(1);
    await pass(200);
  }
  await pass(1000);
  expect(server.requests).toEqual(['GET key', 'PUT key']);
});

test('a failed write is told of and tried until it works', async () => {
  const { server, game } = await openOnServer();
  server.isDown = true;
  game.play(2);
  await pass(20_000);
  expect(game.state().notSaved).toBe('failed');
  server.isDown = false;
  await pass(31_000);
  expect([game.state().notSaved, movesIn(server.accounts.A.key)]).toEqual([undefined, 2]);
});

test.each([
  ['moves', (game) => game.play()],
  ['makes a note', (game) => game.session.cycleNote(1)],
])('the phone’s win stays when a laptop %s and is closed', async (_, change) => {
  const { server, game: laptop } = await openOnServer();
  (await played(0, { storage: server.storage, secret: [1, 2] })).session.play([1, 2]);
  await pass(1000);
  change(laptop);
  laptop.page.fire('pagehide');
  laptop.close();
  await pass(1000);
  await played(0, { storage: server.storage, secret: [1, 2] });
  expect(readProgress(server.accounts.A.key).value.view.status).toBe('won');
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a note after long thought, and a move with no warning, outlast their page', async () => {
  const { server, game, saved } = await openOnServer();
  await pass(61_000);
  game.session.cycleNote(1);
  game.page.fire('pagehide');
  vi.clearAllTimers();

  const second = await played(0, { storage: server.storage, secret: [1, 2] });
  expect(saved().notes).toEqual({ 1: 'ruled-out' });
  second.play();
  vi.clearAllTimers();

  await played(0, { storage: server.storage, secret: [1, 2] });
  expect([saved().steps, Object.keys(localStorage)]).toEqual([1, []]);
});

test('a copy that was covered in a race is written again at the next read', async () => {
  const { server, game } = await openOnServer(1);
  const older = server.accounts.A.key;
  game.play();
  await pass(1000);
  server.accounts.A.key = older;
  game.page.fire('focus');
  await pass(1000);
  expect([game.moves(), movesIn(server.accounts.A.key)]).toEqual([2, 2]);
});

test.each(['seed', undefined])('two tabs open at once, with seed %s', async (seed) => {
  const { storage, accounts } = createServer();
  const tabs = [openGame({ storage, seed }), openGame({ storage, seed })];
  await pass(500);
  tabs[0].play();
  await pass(5000);
  expect([...tabs.map((tab) => tab.moves()), movesIn(accounts.A.key)]).toEqual([1, 1, 1]);
});

test('a store’s subscription follows the game’s own key, and may throw', async () => {
  const { storage } = createServer();
  const reportError = vi.fn();
  vi.stubGlobal('reportError', reportError);
  const listeners = new Map();
  function subscribe(key, onChange) {
    if (key === 'key') throw new Error('no');
    listeners.set(key, onChange);
    return () => listeners.delete(key);
  }
  await played(1, { storage, seed: 'monday' });
  const game = await played(0, { storage: { ...storage, subscribe } });
  await played(2, { storage });
  listeners.forEach((onChange) => onChange());
  await pass(1000);
  game.close();
  expect([game.moves(), listeners.size, reportError.mock.calls.length]).toEqual([2, 0, 1]);
});

test('a program’s moves wait for the load', async () => {
  const { server } = await openOnServer(1);
  openGame({ storage: server.storage, secret: [1, 2] }).play(2);
  await pass(1000);
  expect(movesIn(server.accounts.A.key)).toBe(3);
});

test('a store that answers at once needs no wait', () => {
  const items = new Map();
  const storage = { getItem: (key) => items.get(key), setItem: (...item) => items.set(...item) };
  openGame({ storage }).play();
  expect([movesIn(items.get('key')), Object.keys(localStorage)]).toEqual([1, []]);
});

test('a load that hangs fails after 8 s, even if the page was shown meanwhile', async () => {
  const game = openGame({ storage: { getItem: () => new Promise(() => undefined) } });
  game.page.fire('pageshow');
  await pass(8000);
  expect(game.state().load).toBe('failed');
});
