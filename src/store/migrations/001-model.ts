import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('model_answers')
    .addColumn('key', 'text', (column) => column.primaryKey())
    .addColumn('answer', 'text', required)
    .addColumn('created_at', 'text', required)
    .execute();
  await db.schema
    .createTable('model_calls')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('run', 'text', required)
    .addColumn('started_at', 'text', required)
    .addColumn('purpose', 'text', required)
    .addColumn('model', 'text', required)
    .addColumn('prompt', 'text', required)
    .addColumn('outcome', 'text', required)
    .addColumn('latency_ms', 'integer', required)
    .addColumn('input_tokens', 'integer', required)
    .addColumn('cached_tokens', 'integer', required)
    .addColumn('output_tokens', 'integer', required)
    .addColumn('cost', 'double precision')
    .addColumn('retries', 'integer', required)
    .execute();
  await db.schema.createIndex('model_calls_by_time').on('model_calls').column('started_at').execute();
  await db.schema
    .createTable('model_qualifications')
    .addColumn('reader_hash', 'text', required)
    .addColumn('labels_hash', 'text', required)
    .addColumn('reader', 'text', required)
    .addColumn('labels', 'text', required)
    .addColumn('stated', 'integer', required)
    .addColumn('wrong', 'integer', required)
    .addColumn('created_at', 'text', required)
    .addPrimaryKeyConstraint('model_qualifications_key', ['reader_hash', 'labels_hash'])
    .execute();
}
