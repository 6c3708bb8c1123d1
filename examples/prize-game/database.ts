import pg from 'pg';

type Sql = {
  query: <Row extends object>(text: string, values?: string[]) => Promise<{ rows: Row[] }>;
};

/** What the store needs of Postgres. PGlite has this shape as it is. */
export type Database = Sql & {
  transaction: <Value>(work: (sql: Sql) => Promise<Value>) => Promise<Value>;
  close: () => Promise<void>;
};

/** No wait for the database lasts longer than `timeoutMs`. A connection that times out is dropped. */
export function connectToPostgres(connectionString: string, timeoutMs = 10_000): Database {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: timeoutMs,
    query_timeout: timeoutMs,
    // By the time one connection is found silent, those that lay idle beside it have gone too.
    idleTimeoutMillis: timeoutMs,
  });
  // A server that freezes in mid-move must not keep that player's game locked, nor queue for it.
  // These are set in each transaction, since PgBouncer refuses them when connecting.
  const begin = `BEGIN;
    SET LOCAL idle_in_transaction_session_timeout = ${timeoutMs};
    SET LOCAL statement_timeout = ${timeoutMs}`;
  // Unheard, a dropped connection would end the process. The pool opens another.
  const report = ({ message }: Error): void => console.error(`Postgres: ${message}`);
  pool.on('error', report).on('connect', (client) => client.on('error', report));

  return {
    query: (text, values) => pool.query(text, values),
    async transaction(work) {
      const client = await pool.connect();
      try {
        await client.query(begin);
        const value = await work(client);
        await client.query('COMMIT');
        client.release();
        return value;
      } catch (error) {
        // Closing the connection rolls back, even if it is too broken to take a ROLLBACK.
        client.release(true);
        throw error;
      }
    },
    close: () => pool.end(),
  };
}
