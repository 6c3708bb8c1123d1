// Two server processes on one PostgreSQL. The tests hold a game's row themselves until every
// request is waiting for it, so that the requests are sure to overlap.
import * as bugBuster from '@games/core/bug-buster';
import * as mastermind from '@games/core/mastermind';
import * as puzzle from '@games/core/puzzle';
import * as safari from '@games/core/safari';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { connect, createDatabase, startServer } from './servers';
import { storedAfter } from './stored';

let DATABASE_URL, servers, holder, watcher;

beforeAll(async () => {
  DATABASE_URL = await createDatabase('two_servers');
  servers = await Promise.all([0, 1].map(() => startServer({ DATABASE_URL })));
  [holder, watcher] = await Promise.all([0, 1].map(() => connect(DATABASE_URL)));
});

afterAll(() => Promise.all([holder?.end(), watcher?.end()]));

const WAITING = `FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
const countWaiting = async () => (await watcher.query(`SELECT pid ${WAITING}`)).rowCount;

/** Starts the requests, and lets them finish once all are in mid-transaction and `meanwhile` is done. */
async function overlapping(player, start, meanwhile = async () => {}) {
  await holder.query('BEGIN');
  await holder.query('SELECT FROM game_records WHERE player = $1 FOR UPDATE', [player]);
  const replies = start().map((request) => request.catch(() => 'no reply'));
  try {
    await expect.poll(countWaiting).toBe(replies.length);
    await meanwhile();
  } finally {
    await holder.query('COMMIT');
  }
  return Promise.all(replies);
}

/** Sends one request for each item, to each server in turn. */
const spread = (items, send) => items.map((item, index) => send(servers[index % 2], item));

const codes = ({ rules }, turn) =>
  [1, 2, 3, 4].map((first) => [first, turn, ...Array(rules.length - 2).fill(turn)]);

const GAMES = {
  mastermind: {
    core: mastermind,
    choices: codes,
    played: (view) => view.history.map(({ guess }) => guess),
  },
  lock: { core: puzzle, choices: codes, played: (view) => view.attempts },
  'bug-buster': {
    core: bugBuster,
    choices: (view) => view.reachable,
    played: (view) => view.history.map(({ pick }) => pick),
  },
  safari: {
    core: safari,
    choices: (view) => ['watch', ...view.reachable],
    played: (view) => view.history.map(({ move }) => move),
  },
};

describe.each(Object.keys(GAMES))('%s', (game) => {
  const { core, choices, played } = GAMES[game];
  const path = `/games/${game}`;

  function playing(player) {
    const look = async (server) => (await server.send(player, 'GET', path)).view;
    const send = (server, command) => server.send(player, 'POST', path, command);

    /** The moves that do not end the game, found by looking at its secret in the database. */
    async function nextMoves() {
      const view = await look(servers[0]);
      const { rows } = await watcher.query('SELECT text FROM game_records WHERE player = $1', [
        player,
      ]);
      const stored = core.restore(rows[0].text).value;
      const turn = played(view).length + 1;
      return choices(view, turn)
        .filter((move) => core.toView(core.play(stored, move).value).status === 'playing')
        .slice(0, 4)
        .map((move) => ({ move, turn }));
    }

    async function expectPlayed(commands) {
      for (const server of servers)
        expect(played(await look(server))).toEqual(commands.map(({ move }) => move));
    }

    return { look, send, nextMoves, expectPlayed };
  }

  test('first requests that race are dealt one game, and spend one turn', async () => {
    const { look, send } = playing(`first-${game}`);
    const move = { safari: 'watch', 'bug-buster': { x: 2, y: 2 } }[game] ?? [1, 2, 3, 4, 5];
    const replies = await Promise.all(spread(Array(8).fill({ move, turn: 1 }), send));
    const view = await look(servers[0]);
    expect(played(view)).toEqual([move]);
    expect(replies).toEqual(Array(8).fill({ status: 200, view }));
  });

  test('of rival moves one is played, and a repeated move is played once', async () => {
    const player = `rivals-${game}`;
    const { send, nextMoves, expectPlayed } = playing(player);
    const accepted = [];
    for (let turn = 1; turn <= 3; turn++) {
      const rivals = await nextMoves();
      expect(rivals.length).toBeGreaterThan(1);
      // Each rival goes to both servers.
      const commands = rivals.flatMap((command) => [command, command]);
      const replies = await overlapping(player, () => spread(commands, send));
      const winner = commands[replies.findIndex(({ error }) => !error)];
      expect(replies.map(({ status, error }) => error?.code ?? status)).toEqual(
        commands.map((command) => (command === winner ? 200 : 'out-of-turn')),
      );
      accepted.push(winner);
      for (const reply of replies) expect(reply.view).toEqual(replies[0].view);
      expect(JSON.stringify(replies)).not.toMatch(/secret|seed/);
      await expectPlayed(accepted);
    }

    const late = await Promise.all(spread(accepted, send));
    expect(late.map(({ error }) => error?.code ?? 'accepted')).toEqual(Array(3).fill('accepted'));
    await expectPlayed(accepted);
  });

  test('a move cannot undo a rival give-up, and a give-up cannot lose a move', async () => {
    const player = `quitter-${game}`;
    const { look, send, nextMoves, expectPlayed } = playing(player);
    const [command] = await nextMoves();
    const quit = { giveUp: true };
    const [move, ...quits] = await overlapping(player, () => spread([command, quit, quit], send));
    expect(quits).toEqual(Array(2).fill({ status: 200, view: await look(servers[0]) }));
    expect(quits[0].view).toMatchObject({ status: 'lost', gaveUp: true });
    await expectPlayed(move.error ? [] : [command]);
  });

  test('a server killed in mid-move loses no turn, and its retry spends one', async () => {
    const player = `killed-${game}`;
    const { send, nextMoves, expectPlayed } = playing(player);
    const [first] = await nextMoves();
    const answered = await send(servers[1], first);
    const [second] = await nextMoves();
    const cutOff = await overlapping(
      player,
      () => [send(servers[1], second)],
      () => servers[1].stop('SIGKILL'),
    );
    expect(cutOff).toEqual(['no reply']);

    // As if the first reply had been lost too: the survivor gives it again, from before the second move.
    expect(await send(servers[0], first)).toEqual(answered);
    const retried = await send(servers[0], second);
    expect(retried.error).toBeUndefined();
    servers[1] = await startServer({ DATABASE_URL });
    expect(await send(servers[1], second)).toEqual(retried);
    await expectPlayed([first, second]);
  });
});

test('rival saves keep the furthest, and a stale device cannot overwrite it', async () => {
  const put = (server, guesses) => server.send('saver', 'PUT', '/saves/game', storedAfter(guesses));
  await put(servers[0], 0);
  // The furthest is first in the queue, so that every other would overwrite it.
  let stale;
  await overlapping(
    'saver',
    () => [put(servers[0], 8)],
    async () => {
      stale = spread([3, 7, 1, 5, 2, 6], put);
      await expect.poll(countWaiting).toBe(7);
    },
  );
  const kept = { status: 200, text: storedAfter(8) };
  expect(await Promise.all(stale)).toEqual(Array(6).fill(kept));
  expect(await put(servers[1], 4)).toEqual(kept);
  for (const server of servers)
    expect(await server.send('saver', 'GET', '/saves/game')).toEqual(kept);
});

test('a server outlives a connection that is dropped in mid-move', async () => {
  const send = (command) => servers[0].send('dropped', 'POST', '/games/safari', command);
  await send({ move: 'watch', turn: 1 });
  const second = { move: 'watch', turn: 2 };
  const [failed] = await overlapping(
    'dropped',
    () => [send(second)],
    async () => {
      await watcher.query(`SELECT pg_terminate_backend(pid) ${WAITING}`);
      await expect.poll(countWaiting).toBe(0);
    },
  );
  expect(failed).toEqual({ status: 500, message: 'The server failed. It is safe to try again.' });
  expect((await send(second)).view.history).toHaveLength(2);
});
