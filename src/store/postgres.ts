import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';

const WAIT_TO_CONNECT_MS = 10_000;

export function connectPostgres(url: string): Kysely<unknown> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: WAIT_TO_CONNECT_MS });
  // A dropped connection fails its query, and the pool replaces it. Unheard, the event would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}
