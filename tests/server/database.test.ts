// Databases as hosts have them: behind a pooler, with few rights, or on a network that fails.
import { expect, onTestFinished, test, vi } from 'vitest';
import { connectToPostgres } from '../../examples/prize-game/database';
import { createPostgresStore } from '../../examples/prize-game/postgres-store';
import { startProxy, throughPgBouncer } from './between';
import { connect, createDatabase, startServer, urlOf } from './servers';
import { storedAfter } from './stored';

const PLACE = { kind: 'save', player: 'one', key: 'game' };
const addOne = (store) => store.update(PLACE, (text) => ({ text: String(Number(text) + 1) }));
const SHORT_MS = 500;
/** On a busy machine, even a sound connection can miss so short a time-out. */
const soon = (attempt) => vi.waitFor(attempt, { timeout: 30_000 });

function open(url, timeoutMs = 60_000) {
  const database = connectToPostgres(url, timeoutMs);
  onTestFinished(() => database.close());
  return database;
}

test('behind PgBouncer, rival changes take turns and leave no setting for others', async () => {
  await createDatabase('bounced');
  const url = await throughPgBouncer('bounced');
  const databases = [open(url), open(url)];
  const stores = await Promise.all(databases.map(createPostgresStore));
  await Promise.all(Array.from({ length: 20 }, (_, index) => addOne(stores[index % 2])));
  expect(await stores[0].read(PLACE)).toBe('20');

  const show = async (sql) => (await sql.query('SHOW idle_in_transaction_session_timeout')).rows;
  expect(await databases[0].transaction(show)).toEqual([
    { idle_in_transaction_session_timeout: '1min' },
  ]);
  expect(await show(databases[0])).toEqual([{ idle_in_transaction_session_timeout: '0' }]);
});

test('a role that cannot create the table is told what it needs, and then starts', async () => {
  const owner = await connect(await createDatabase('few_rights'));
  onTestFinished(() => owner.end());
  await owner.query('CREATE ROLE modest LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC');
  const start = () => createPostgresStore(open(urlOf('few_rights', { role: 'modest' })));

  const [reason, create, grant] = (await start().catch(({ message }) => message)).split('\n');
  expect(reason).toContain('permission denied for schema public');
  await owner.query(create);
  for (const rights of ['SELECT, INSERT', 'SELECT, UPDATE', 'INSERT, UPDATE']) {
    await owner.query(`GRANT ${rights} ON game_records TO modest`);
    await expect(start()).rejects.toThrow('permission denied for table game_records');
    await owner.query('REVOKE ALL ON game_records FROM modest');
  }
  await owner.query(grant.replace('<this role>', 'modest'));
  const store = await start();
  await addOne(store);
  expect(await store.read(PLACE)).toBe('1');
});

test('a full pool of silent connections times out, and is replaced', async () => {
  await createDatabase('silent');
  const proxy = await startProxy('silent');
  const database = open(proxy.url, SHORT_MS);
  const store = await soon(() => createPostgresStore(database));
  await soon(() => Promise.all(Array.from({ length: 10 }, () => store.read(PLACE))));

  proxy.silence();
  proxy.isDown = true;
  const requests = Array.from({ length: 12 }, (_, index) =>
    index % 2 ? addOne(store) : store.read(PLACE),
  );
  for (const { reason } of await Promise.allSettled(requests))
    expect(reason.message).toContain('timeout');
  await expect(store.read(PLACE)).rejects.toThrow('timeout');

  proxy.isDown = false;
  await soon(() => addOne(store));
});

test('a connection that goes silent in mid-move gives up its lock, and its change', async () => {
  const store = await createPostgresStore(open(await createDatabase('mid_move')));
  await addOne(store);
  const proxy = await startProxy('mid_move');
  const database = open(proxy.url, SHORT_MS);
  const cutOff = await soon(() => createPostgresStore(database));
  const change = vi.fn(() => {
    proxy.silence();
    return { text: '100' };
  });
  await soon(async () => {
    await expect(cutOff.update(PLACE, change)).rejects.toThrow('timeout');
    expect(change).toHaveBeenCalled();
  });
  expect(await addOne(store)).toEqual({ text: '2' });
});

test('a server answers 500 while its database is silent, and then carries on', async () => {
  await createDatabase('outage');
  const proxy = await startProxy('outage');
  const server = await startServer({ DATABASE_URL: proxy.url, DATABASE_TIMEOUT_MS: '2000' });
  const put = () => server.send('one', 'PUT', '/saves/game', storedAfter(1));
  proxy.silence();
  proxy.isDown = true;
  expect(await put()).toEqual({ status: 500, message: expect.stringContaining('try again') });
  proxy.isDown = false;
  expect(await put()).toEqual({ status: 200, text: storedAfter(1) });
});

test('SIGTERM stops a server that is waiting for a silent database', async () => {
  await createDatabase('stopped');
  const proxy = await startProxy('stopped');
  // Longer than this test may take, so that it is not the time-out that lets the server go.
  const server = await startServer({ DATABASE_URL: proxy.url, DATABASE_TIMEOUT_MS: '600000' });
  proxy.silence();
  const reply = server.send('one', 'GET', '/games/lock').catch(() => 'no reply');
  await expect.poll(() => proxy.swallowed).toBeGreaterThan(0);
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(await reply).toBe('no reply');
});
