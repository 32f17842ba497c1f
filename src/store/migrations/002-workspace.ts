import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';
import { isPostgres } from '../dialect.ts';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

const APPEND_ONLY = {
  postgres: [
    `create function refuse_to_rewrite_history() returns trigger language plpgsql
       as $$ begin raise exception 'the history is append-only'; end $$`,
    `create trigger history_is_append_only before update or delete or truncate on history
       execute function refuse_to_rewrite_history()`,
  ],
  sqlite: ['update', 'delete'].map(
    (change) => `create trigger history_refuses_${change} before ${change} on history
       begin select raise(abort, 'the history is append-only'); end`,
  ),
};

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('blobs')
    .addColumn('hash', 'text', required)
    .addColumn('part', 'integer', required)
    .addColumn('bytes', isPostgres(db) ? 'bytea' : 'blob', required)
    .addPrimaryKeyConstraint('blobs_key', ['hash', 'part'])
    .execute();
  await db.schema
    .createTable('runs')
    .addColumn('id', 'integer', key)
    .addColumn('job', 'text', (column) => column.unique())
    .addColumn('body', 'text', required)
    .execute();
  await db.schema
    .createTable('run_results')
    .addColumn('run', 'integer', required)
    .addColumn('readings_as_of', 'integer', required)
    .addColumn('body', 'text', required)
    .addPrimaryKeyConstraint('run_results_key', ['run', 'readings_as_of'])
    .execute();
  await db.schema
    .createTable('history')
    .addColumn('id', 'integer', key)
    .addColumn('topic', 'text', required)
    .addColumn('at', 'text', required)
    .addColumn('body', 'text', required)
    .execute();
  await db.schema.createIndex('history_by_topic').on('history').columns(['topic', 'id']).execute();
  for (const statement of APPEND_ONLY[isPostgres(db) ? 'postgres' : 'sqlite']) await sql.raw(statement).execute(db);
  await db.schema
    .createTable('jobs')
    .addColumn('id', 'text', key)
    .addColumn('kind', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('attempts', 'integer', required)
    .addColumn('created_at', 'text', required)
    .addColumn('seen_at', 'text', required)
    .addColumn('request', 'text', required)
    .addColumn('progress', 'text')
    .addColumn('outcome', 'text')
    .execute();
  await db.schema.createIndex('jobs_by_state').on('jobs').column('state').execute();
  await db.schema.createTable('scan_pages').addColumn('key', 'text', key).addColumn('body', 'text', required).execute();
}
