import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { act, cleanup, waitFor } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { field, guess, press, show, status } from '../../packages/react/src/testing/play';
import { createApi } from './api';
import { createClient } from './client';
import { createMemoryStore } from './memory-store';
import { PrizeGame } from './PrizeGame';

const realFetch = fetch;
let server, client, player, url;
const ask = async (move, game = 'mastermind') =>
  (
    await realFetch(`${url}/games/${game}`, move && { method: 'POST', body: JSON.stringify(move) })
  ).json();

// A game on the page goes on saving while the server is asked.
const serverView = async () => (await act(() => ask())).view;

beforeEach(async () => {
  player = 'one';
  const api = createApi(createMemoryStore(), () => ({ id: player, name: player }));
  server = serve({ fetch: api.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  url = `http://127.0.0.1:${server.address().port}`;
  client = createClient(url, player);
});

async function load() {
  show(<PrizeGame game="mastermind" client={client} />);
  expect(status()).toBe('Waiting for the game…');
  await waitFor(() => expect(status()).toBe('10 guesses remaining.'));
}

afterEach(() => server.close());

test('no response or page holds the secret before the end', async () => {
  const { view } = await ask();
  const game = <PrizeGame game="mastermind" client={client} />;
  const seen = [JSON.stringify(view), renderToString(game).replace(/<svg.*?<\/svg>/g, '')];
  vi.stubGlobal('fetch', async (...request) => {
    const response = await realFetch(...request);
    seen.push(await response.clone().text(), document.body.textContent);
    return response;
  });
  await load();
  for (let left = 9; left > 0; left--) {
    guess('11111');
    await waitFor(() => expect(status()).toMatch(new RegExp(`${left} guess(es)? remaining`)));
  }
  const beforeTheEnd = seen.join('\n');
  guess('11111');
  await waitFor(() => expect(status()).toContain('The password was'));
  const { secret } = await serverView();
  expect(status()).toContain(secret.join(' '));
  expect(beforeTheEnd).not.toMatch(new RegExp(`secret|seed|${secret.join('[, ]')}`));
});

test('when the reply is lost, a retry costs no second turn', async () => {
  await load();
  vi.stubGlobal('fetch', (...request) =>
    realFetch(...request).then(() => Promise.reject(new Error('lost'))),
  );
  guess('11223');
  await waitFor(() => expect(status()).toContain('did not get through'));
  expect(field().value).toBe('11223');
  vi.unstubAllGlobals();
  guess('11223');
  await waitFor(() => expect(status()).toContain('9 guesses remaining'));
  expect((await serverView()).history).toHaveLength(1);
});

test('requests that race, skip a turn or make no sense cost nothing', async () => {
  const move = { move: [1, 1, 2, 2, 3], turn: 1 };
  await Promise.all([ask(move), ask(move), ask(move)]);
  expect((await ask({ move: [1, 1, 1, 1, 1], turn: 1 })).error.code).toBe('out-of-turn');
  expect((await ask({ ...move, turn: 3 })).error.code).toBe('out-of-turn');
  expect((await ask({ move: [1], turn: 2 })).error.code).toBe('too-few');
  for (const junk of ['1234x', 7, { length: 5 }, [[1], 2, 3, 4, 5]])
    expect((await ask({ move: junk, turn: 2 })).error).toBeDefined();
  expect((await ask({ move: 'x' })).message).toContain('Send {');
  expect((await ask()).view.turnsLeft).toBe(9);
});

test("a page left open cannot spend the next player's turn, and their own client starts afresh", async () => {
  const { rerender } = show(<PrizeGame game="mastermind" client={client} />);
  await waitFor(() => expect(status()).toBe('10 guesses remaining.'));
  player = 'two';
  guess('11223');
  await waitFor(() => expect(status()).toContain('did not get through'));
  expect((await serverView()).history).toEqual([]);

  rerender(<PrizeGame game="mastermind" client={createClient(url, 'two')} />);
  await waitFor(() => expect(status()).toBe('10 guesses remaining.'));
  expect(field().value).toBe('');
});

test('giving up ends the game on the server', async () => {
  await load();
  ['More', 'Give up', 'Yes, give up'].forEach(press);
  await waitFor(() => expect(status()).toContain('You gave up.'));
  expect(await serverView()).toMatchObject({ status: 'lost', gaveUp: true });
});

test('Bug Buster sends no seed, plays a repeated pick once, and can be given up', async () => {
  show(<PrizeGame game="bug-buster" client={client} />);
  await waitFor(() => expect(status()).toContain('The bug is at'));
  ['More', 'Give up', 'Yes, give up'].forEach(press);
  await waitFor(() => expect(status()).toContain('You gave up.'));
  cleanup();

  player = 'two';
  for (const junk of ['x', { x: '2', y: 2 }, { x: 9, y: 9 }])
    expect((await ask({ move: junk, turn: 1 }, 'bug-buster')).error).toBeDefined();
  const pick = { move: { x: 2, y: 2 }, turn: 1 };
  const [first, again] = await Promise.all([ask(pick, 'bug-buster'), ask(pick, 'bug-buster')]);
  expect(again).toEqual(first);
  expect(first.view.history).toHaveLength(1);
  expect(JSON.stringify(first)).not.toContain('seed');
});
