import { createGame, toView } from '@games/core/mastermind';
import { furthest, readProgress } from '@games/core/progress';
import { describe, expect, test } from 'vitest';
import { controlledSource } from '../..';
import { blankView, localMastermind } from '../../games/mastermind';
import { createServer, movesIn, openGame, openPage, pass } from '../../testing/world';
import { played, rules, setUpWorld } from '../../testing/world';

setUpWorld();

describe.each([
  ['localStorage', () => ({ items: localStorage })],
  [
    'a host’s store',
    (server = createServer()) => ({ items: server.accounts.A, storage: server.storage }),
  ],
])('in %s', (_, create) => {
  test('yesterday’s tab and today’s keep both games, and the first has the key itself', async () => {
    const { items, storage } = create();
    const monday = await played(1, { storage, seed: 'monday' });
    const tuesday = await played(2, { storage, seed: 'tuesday' });
    monday.session.setDraft('1');
    await pass(3000);

    const [, derived] = Object.keys(items);
    expect(Object.values(items).map(movesIn)).toEqual([1, 2]);
    expect(Object.keys(items)).toEqual(['key', expect.stringMatching(/^key~[a-z\d]{1,7}$/)]);
    expect(tuesday.news).toContainEqual({ type: 'key-derived', key: derived });
    expect(monday.news.map(({ type }) => type)).toEqual(['move']);
    expect((await played(0, { storage, seed: 'tuesday' })).moves()).toBe(2);
  });

  test('a deal looks under its derived key before it claims an empty one', async () => {
    const { items, storage } = create();
    (await played(1, { storage, seed: 'monday' })).close();
    (await played(2, { storage, seed: 'tuesday' })).close();
    delete items.key;
    expect((await played(0, { storage, seed: 'tuesday' })).moves()).toBe(2);
    expect(items.key).toBeUndefined();
  });

  test('games on one page claim in turn', async () => {
    const { items, storage } = create();
    const page = openPage({ gamesTalk: true });
    const games = ['a', 'b', 'c'].map((seed) => openGame({ storage, page, seed }));
    await pass(1500);
    expect(Object.values(items).map((text) => readProgress(text).value.seed)).toEqual([...'abc']);
    expect(games.map((game) => game.state().notSaved)).toEqual([undefined, undefined, undefined]);
  });

  test.each(['{"version":2}', '{"version":1,"sa'])('%s is left alone', async (text) => {
    const { items, storage } = create();
    items.key = text;
    const game = openGame({ storage });
    await pass(1000);
    expect(game.state().saveUnreadable).toBe(true);
    game.play();
    await played(2, { storage, seed: 'another' });
    expect([items.key, movesIn(items['key~'])]).toEqual([text, 1]);
    expect(Object.keys(items)).toHaveLength(3);
  });

  test('a game that an earlier release kept beside a game of another kind opens', async () => {
    const { items, storage } = create();
    (await played(3, { storage })).close();
    items['key~'] = items.key;
    items.key = JSON.stringify({ version: 1, origin: '[{"width":4}]', round: 0, save: '{}' });
    expect((await played(0, { storage })).moves()).toBe(3);
  });

  test('each of a host’s games keeps its own notes', async () => {
    const { storage } = create();
    const host = { blankView: blankView(rules), movesOf: () => [], handlers: () => ({}) };
    const view = toView(createGame({ rules, seed: 'seed' }));
    const { session, state } = openGame({
      storage,
      source: controlledSource(host, { view: null }),
    });
    for (const gameId of [1, 2]) {
      session.showHost(host, { view, gameId });
      await pass(1000);
      session.cycleNote(gameId);
    }
    for (const gameId of [1, 2]) {
      session.showHost(host, { view, gameId });
      await pass(1000);
      expect(state().board.notes).toEqual({ [gameId]: 'ruled-out' });
    }
  });
});

test('two deals that open at once in two tabs are both kept', async () => {
  const { storage, accounts } = createServer();
  const games = ['a', 'b'].map((seed) => openGame({ storage, seed }));
  await pass(500);
  games.forEach((game, index) => game.play(index + 1));
  await pass(3000);
  expect(Object.values(accounts.A).map(movesIn).sort()).toEqual([1, 2]);
});

test('a server that keeps the furthest copy keeps Tuesday’s win beside Monday', async () => {
  const items = {};
  const storage = {
    getItem: async (key) => items[key],
    setItem: async (key, text) => (items[key] = furthest(items[key] ?? text, text)),
  };
  await played(1, { storage, seed: 'monday' });
  const tuesday = () => played(0, { storage, source: localMastermind({ rules, secret: [1, 2] }) });
  (await tuesday()).session.play([1, 2]);
  await pass(1000);
  expect((await tuesday()).state().source.view.status).toBe('won');
});

test('in localStorage, finished deals under derived keys give way beyond the newest 20', async () => {
  localStorage.setItem('key~mine', 'the host’s own');
  for (let day = 0; day < 30; day++) {
    const game = await played(1, { seed: `${day}` });
    if (day !== 3) game.session.giveUp();
    game.close();
  }
  const days = Object.values(localStorage).map((text) => readProgress(text).value?.seed);
  const newest = Array.from({ length: 20 }, (_, index) => `${index + 10}`);
  expect(days).toEqual([undefined, '0', '3', ...newest]);
});

test('a store that gives one other game for every key is never written to', async () => {
  await played(1, { seed: 'monday' });
  const writes = [];
  const storage = { getItem: () => localStorage.key, setItem: (key) => writes.push(key) };
  expect([openGame({ storage }).state().load, writes]).toEqual(['failed', []]);
});

test.each([0, 200, 400, 550, 700])(
  'a second deal that opens %i ms after the first, on a slow store, covers no move',
  async (ms) => {
    const { storage, accounts } = createServer(300);
    const first = openGame({ storage, seed: 'a' });
    first.play();
    await pass(ms);
    openGame({ storage, seed: 'b' }).play(2);
    await pass(1000);
    first.play(2);
    await pass(10_000);
    expect(Object.values(accounts.A).map(movesIn).sort()).toEqual([2, 3]);
  },
);
