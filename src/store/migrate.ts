import { readdir } from 'node:fs/promises';
import { DEFAULT_MIGRATION_TABLE, Migrator, type Kysely, type Migration } from 'kysely';
import { InputError } from '../domain/input-error.ts';

const FOLDER = new URL('migrations/', import.meta.url);

/** Each file such as `001-model.ts` exports `up(db)`, in SQL that both SQLite and PostgreSQL take. */
async function findMigrations(): Promise<Record<string, Migration>> {
  const migrations: Record<string, Migration> = {};
  for (const file of await readdir(FOLDER)) {
    const name = /^(\d{3}-[a-z-]+)\.[jt]s$/.exec(file)?.[1];
    if (name) migrations[name] = (await import(new URL(file, FOLDER).href)) as Migration;
  }
  return migrations;
}

export async function appliedMigrations<Tables>(db: Kysely<Tables>): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === DEFAULT_MIGRATION_TABLE)) return [];
  const history = (db as Kysely<unknown>).withTables<Record<typeof DEFAULT_MIGRATION_TABLE, { name: string }>>();
  return (await history.selectFrom(DEFAULT_MIGRATION_TABLE).select('name').execute()).map((row) => row.name);
}

/** Brings a database up to this version, all or nothing. `place` names it in errors. */
export async function migrate(db: Kysely<unknown>, place: string): Promise<void> {
  const migrations = await findMigrations();
  const applied = await appliedMigrations(db);
  if (applied.some((name) => !(name in migrations))) {
    throw new InputError('a newer catalint wrote this store; upgrade catalint to open it', { file: place });
  }
  if (applied.length === Object.keys(migrations).length) return;
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error !== undefined) throw error instanceof Error ? error : new Error('a migration failed', { cause: error });
}
