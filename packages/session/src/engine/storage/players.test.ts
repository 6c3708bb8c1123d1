import { expect, test } from 'vitest';
import { createServer, movesIn, openGame, pass, played, setUpWorld } from '../../testing/world';

setUpWorld();

const idIn = (text) => JSON.parse(text).id;

async function playedBy(server, player, times, setting) {
  server.player = player;
  return played(times, { storage: server.storage, ...setting });
}

test.each([
  ['the same deal, less far', 1, 'seed'],
  ['the same deal, unplayed', 0, 'seed'],
  ['another random deal', 1, undefined],
  ['another random deal, unplayed', 0, undefined],
])('B signs in on A’s page and moves, having %s', async (_, moves, seed) => {
  const server = createServer();
  (await playedBy(server, 'B', moves, { seed })).close();
  const game = await playedBy(server, 'A', 3, { seed });
  game.session.cycleNote(1);
  await pass(1000);
  const before = structuredClone(server.accounts);

  server.player = 'B';
  game.play();
  await pass(60_000);
  expect([game.moves(), game.state().board.notes]).toEqual([moves, {}]);
  expect((await playedBy(server, 'A', 0, { seed })).moves()).toBe(3);
  expect(server.accounts).toEqual(before);
});

test('B has no save: A’s game stays on screen, unsaved, and a new one is offered', async () => {
  const server = createServer();
  const game = await playedBy(server, 'A', 2);
  server.player = 'B';
  game.page.fire('focus');
  game.play();
  await pass(60_000);
  expect([game.moves(), game.state().notSaved, server.accounts.B]).toEqual([3, 'gone', {}]);

  game.session.tryAgain();
  await pass(1000);
  expect([game.moves(), game.state().notSaved]).toEqual([0, undefined]);
  expect(movesIn(server.accounts.B.key)).toBe(0);
  expect(idIn(server.accounts.B.key)).not.toBe(idIn(server.accounts.A.key));
});

test('B’s key holds another deal, and A’s game is not put beside it', async () => {
  const server = createServer();
  (await playedBy(server, 'B', 1, { seed: 'monday' })).close();
  const game = await playedBy(server, 'A', 2);
  server.player = 'B';
  game.play();
  await pass(60_000);
  expect([game.state().notSaved, Object.keys(server.accounts.B)]).toEqual(['gone', ['key']]);
});

test('saving goes on if the game returns', async () => {
  const server = createServer();
  const game = await playedBy(server, 'A', 1);
  server.player = 'B';
  game.play();
  await pass(5000);
  server.player = 'A';
  await pass(31_000);
  expect([game.state().notSaved, movesIn(server.accounts.A.key)]).toEqual([undefined, 2]);
});

test('an emptied localStorage is told of, and playing again saves again', async () => {
  const game = await played(2);
  localStorage.removeItem('key');
  game.page.fire('storage');
  expect([game.state().notSaved, localStorage.key]).toEqual(['gone', undefined]);
  game.session.restart();
  game.play();
  expect([game.state().notSaved, movesIn(localStorage.key)]).toEqual([undefined, 1]);
});

test('A moves and signs out at once: nothing reaches B, and A has the move later', async () => {
  const server = createServer();
  const game = await playedBy(server, 'A', 1);
  server.player = 'nobody';
  server.requests.length = 0;
  game.play();
  game.close();
  await pass(4000);
  server.player = 'B';
  await pass(120_000);
  expect(server.requests).toEqual(['GET key']);

  expect((await playedBy(server, 'B', 0)).moves()).toBe(0);
  expect((await playedBy(server, 'A', 0)).moves()).toBe(2);
  expect([movesIn(server.accounts.A.key), Object.keys(localStorage)]).toEqual([2, []]);
});

test('an id is kept through retry and restart, and taken by whoever takes the save up', async () => {
  const game = await played(1);
  const id = idIn(localStorage.key);
  game.session.retry();
  game.session.restart();
  await played(1);
  expect([idIn(localStorage.key), id]).toEqual([id, expect.stringMatching(/^\w{14}$/)]);
});

test('two devices give an earlier release’s save one id, so neither shuts the other out', async () => {
  const { storage, accounts } = createServer();
  (await played(1, { storage })).close();
  accounts.A.key = JSON.stringify({ ...JSON.parse(accounts.A.key), id: undefined });
  const [phone, laptop] = [await played(0, { storage }), await played(0, { storage })];
  phone.play(1);
  await pass(1000);
  laptop.play(3);
  await pass(1000);
  expect(movesIn(accounts.A.key)).toBe(4);
});

test.each(['seed', undefined])('a guest signs in to an empty store, with seed %s', async (seed) => {
  const { storage, accounts } = createServer();
  const game = await played(2, { seed });
  game.useStorage(storage);
  await pass(1000);
  expect([game.moves(), movesIn(accounts.A.key), Object.keys(localStorage)]).toEqual([2, 2, []]);

  game.useStorage(undefined);
  expect([game.moves(), movesIn(localStorage.key)]).toEqual([0, 0]);
});

test('a guest’s game gives way to the account’s own, and is there again on signing out', async () => {
  const { storage, accounts } = createServer();
  (await played(1, { storage, seed: undefined })).close();
  const game = await played(2, { seed: undefined });
  game.useStorage(storage);
  await pass(1000);
  expect([game.moves(), movesIn(accounts.A.key)]).toEqual([1, 1]);
  game.useStorage(undefined);
  expect(game.moves()).toBe(2);
});

test.each([
  ['of the same deal', 'seed'],
  ['of another deal', undefined],
])('a guest’s game replaces an unplayed one %s', async (_, seed) => {
  const { storage, accounts } = createServer();
  (await played(0, { storage, seed })).close();
  (await played(2, { seed })).useStorage(storage);
  await pass(1000);
  expect([movesIn(accounts.A.key), Object.keys(localStorage)]).toEqual([2, []]);
});

test('a guest’s copy stays while the store refuses it, or is localStorage itself', async () => {
  const game = await played(2);
  game.useStorage({ getItem: async () => null, setItem: () => Promise.reject(new Error('no')) });
  await pass(5000);
  expect(game.state().notSaved).toBe('failed');
  game.close();

  const again = openGame();
  again.useStorage(localStorage);
  again.play();
  expect(movesIn(localStorage.key)).toBe(3);
});
