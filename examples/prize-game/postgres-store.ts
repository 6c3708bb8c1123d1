import type { Database } from './database';
import type { Store } from './store';

const HERE = 'kind = $1 AND key = $2 AND player = $3';

const CREATE =
  'CREATE TABLE IF NOT EXISTS game_records (kind text, key text, player text, text text, PRIMARY KEY (kind, key, player))';
const NOT_PERMITTED = '42501';

async function prepareTable(database: Database): Promise<void> {
  try {
    await database.transaction(async (sql) => {
      // Two servers that start together would otherwise both try to create the table.
      await sql.query("SELECT pg_advisory_xact_lock(hashtext('game_records'))");
      // Even with IF NOT EXISTS, CREATE needs a right that a role which only uses the table lacks.
      const { rows } = await sql.query("SELECT 1 WHERE to_regclass('game_records') IS NULL");
      if (rows.length > 0) await sql.query(CREATE);
      // This writes nothing. It finds a missing right now, and not at some player's first move.
      await sql.query(`INSERT INTO game_records SELECT * FROM game_records WHERE false
        ON CONFLICT (kind, key, player) DO UPDATE SET text = NULL`);
    });
  } catch (cause) {
    const { code, message } = cause as Error & { code?: string };
    if (code !== NOT_PERMITTED) throw cause;
    const grant = 'GRANT SELECT, INSERT, UPDATE ON game_records TO <this role>';
    throw new Error(`Postgres: ${message}. As the owner, run:\n${CREATE};\n${grant};`, { cause });
  }
}

export async function createPostgresStore(database: Database): Promise<Store> {
  await prepareTable(database);

  return {
    async read({ kind, key, player }) {
      const { rows } = await database.query<{ text: string }>(
        `SELECT text FROM game_records WHERE ${HERE}`,
        [kind, key, player],
      );
      return rows[0]?.text ?? null;
    },

    async readAll(kind, key) {
      const { rows } = await database.query<{ player: string; text: string }>(
        'SELECT player, text FROM game_records WHERE kind = $1 AND key = $2',
        [kind, key],
      );
      return new Map(rows.map(({ player, text }) => [player, text]));
    },

    update: ({ kind, key, player }, change) =>
      database.transaction(async (sql) => {
        const place = [kind, key, player];
        // Only a row that exists can be locked, so a first request makes an empty one.
        await sql.query(
          'INSERT INTO game_records (kind, key, player) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING',
          place,
        );
        // A rival request waits here until this one commits, and then reads what it wrote.
        const { rows } = await sql.query<{ text: string | null }>(
          `SELECT text FROM game_records WHERE ${HERE} FOR UPDATE`,
          place,
        );
        const before = rows[0]?.text ?? null;
        const changed = change(before);
        if (changed.text !== before)
          await sql.query(`UPDATE game_records SET text = $4 WHERE ${HERE}`, [
            ...place,
            changed.text,
          ]);
        return changed;
      }),
  };
}
