import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { serve } from '@hono/node-server';
import { createClassroomApi } from '../../classroom/api';
import { createApi } from '../api';
import { connectToPostgres } from '../database';
import { createPostgresStore } from '../postgres-store';
import { openEmbedded } from './embedded';
import { believeAnyName } from './sign-in';
import { createSite } from './site';

const { DATABASE_URL, DATABASE_TIMEOUT_MS, DATA_DIR, PORT } = process.env;
/** How long a stop waits for the database. Postgres rolls back whatever is cut off. */
const STOP_MS = 2000;

async function start(): Promise<void> {
  const port = Number(PORT || 3001);
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw new Error(`PORT must be a number from 0 to 65535, not "${PORT}".`);
  if (DATABASE_URL && !/^postgres(ql)?:\/\//.test(DATABASE_URL))
    throw new Error('DATABASE_URL must look like postgres://user:password@host/database.');
  if (DATABASE_TIMEOUT_MS && !/^[1-9]\d{0,8}$/.test(DATABASE_TIMEOUT_MS))
    throw new Error(
      `DATABASE_TIMEOUT_MS must be a number from 1 to 999999999, not "${DATABASE_TIMEOUT_MS}".`,
    );

  const timeoutMs = DATABASE_TIMEOUT_MS ? Number(DATABASE_TIMEOUT_MS) : undefined;
  const folder = resolve(DATA_DIR || '.data');
  const database = DATABASE_URL
    ? connectToPostgres(DATABASE_URL, timeoutMs)
    : await openEmbedded(folder);
  const store = await createPostgresStore(database);
  const api = createApi(store, believeAnyName).route('/classroom', createClassroomApi(store));
  const app = createSite().route('/api', api);

  // Loopback only, since this server believes any name.
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port });
  await once(server, 'listening');
  console.log(`\n  Play at  http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  console.log(`  Kept in  ${DATABASE_URL ? 'the database at DATABASE_URL' : folder}\n`);

  let closing: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // Under npm, one Ctrl+C can arrive twice.
    process.on(signal, () => {
      server.close();
      setTimeout(() => process.exit(), STOP_MS);
      closing ??= database.close().finally(() => process.exit());
    });
  }
}

start().catch(({ code, message }: NodeJS.ErrnoException) => {
  const reason =
    code === 'EADDRINUSE' ? 'Its port is in use. Set PORT to another.' : message || code;
  console.error(`The server could not start. ${reason}`);
  process.exit(1);
});
