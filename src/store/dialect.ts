import { PostgresAdapter, sql, type Kysely } from 'kysely';

const WRITERS_LOCK = 0x63617461;

export function isPostgres<Tables>(db: Kysely<Tables>): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/** A transaction that no other of its kind overlaps, in any process. So ids rise in the order of commits. */
export function exclusively<Tables, T>(db: Kysely<Tables>, write: (tx: Kysely<Tables>) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (tx) => {
    if (isPostgres(db)) await sql`select pg_advisory_xact_lock(${sql.lit(WRITERS_LOCK)})`.execute(tx);
    return write(tx);
  });
}
