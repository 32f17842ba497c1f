import type { Db, WorkspaceTables } from './tables.ts';

type Row = WorkspaceTables['jobs'];

export interface StoredJob {
  readonly id: string;
  readonly kind: string;
  readonly state: Row['state'];
  readonly attempts: number;
  readonly createdAt: string;
  readonly request: unknown;
  readonly progress: unknown;
  readonly outcome: unknown;
}

const UNFINISHED = ['queued', 'running'] as const;
const ago = (milliseconds: number): string => new Date(Date.now() - milliseconds).toISOString();
const parse = (json: string | null): unknown => JSON.parse(json ?? 'null');

function jobOf({ id, kind, state, attempts, created_at, request, progress, outcome }: Row): StoredJob {
  const parsed = { request: parse(request), progress: parse(progress), outcome: parse(outcome) };
  return { id, kind, state, attempts, createdAt: created_at, ...parsed };
}

/** What was asked for and how far it has got. A worker holds a job only while it keeps reporting. */
export class JobRecords {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** A job that is under way is left as it is, and one that is over starts afresh. */
  async add(id: string, kind: string, request: unknown): Promise<void> {
    const now = ago(0);
    await this.#db
      .insertInto('jobs')
      .values({
        id,
        kind,
        state: 'queued',
        attempts: 0,
        created_at: now,
        seen_at: now,
        request: JSON.stringify(request),
      })
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet({ state: 'queued', attempts: 0, seen_at: now, outcome: null })
          .where('jobs.state', 'not in', UNFINISHED),
      )
      .execute();
  }

  async get(id: string): Promise<StoredJob | undefined> {
    const row = await this.#db.selectFrom('jobs').selectAll().where('id', '=', id).executeTakeFirst();
    return row && jobOf(row);
  }

  async unfinished(): Promise<StoredJob[]> {
    const rows = this.#db.selectFrom('jobs').selectAll().where('state', 'in', UNFINISHED).orderBy('created_at');
    return (await rows.execute()).map(jobOf);
  }

  async countUnfinished(kinds: readonly string[]): Promise<number> {
    const jobs = this.#db.selectFrom('jobs').where('state', 'in', UNFINISHED).where('kind', 'in', kinds);
    return (await jobs.select('id').execute()).length;
  }

  /** Undefined where another worker has it, or it is over. */
  async claim(id: string): Promise<StoredJob | undefined> {
    const row = await this.#db
      .updateTable('jobs')
      .set((job) => ({ state: 'running', attempts: job('attempts', '+', 1), seen_at: ago(0) }))
      .where('id', '=', id)
      .where('state', '=', 'queued')
      .returningAll()
      .executeTakeFirst();
    return row && jobOf(row);
  }

  async #updateIfHeld({ id, attempts }: Pick<StoredJob, 'id' | 'attempts'>, change: Partial<Row>): Promise<boolean> {
    const held = this.#db.updateTable('jobs').where((job) => job.and({ id, attempts, state: 'running' }));
    return (
      (
        await held
          .set({ seen_at: ago(0), ...change })
          .returning('id')
          .execute()
      ).length > 0
    );
  }

  /** False once the job is cancelled, or given to another worker. */
  report(job: Pick<StoredJob, 'id' | 'attempts'>, progress: unknown): Promise<boolean> {
    return this.#updateIfHeld(job, { progress: JSON.stringify(progress ?? null) });
  }

  async finish(job: Pick<StoredJob, 'id' | 'attempts'>, state: 'done' | 'failed', outcome: unknown): Promise<void> {
    await this.#updateIfHeld(job, { state, outcome: JSON.stringify(outcome ?? null) });
  }

  /** Hands a job back untried, for the next sweep to find. */
  async release(job: Pick<StoredJob, 'id' | 'attempts'>): Promise<void> {
    await this.#updateIfHeld(job, { state: 'queued', attempts: job.attempts - 1, seen_at: new Date(0).toISOString() });
  }

  async cancel(id: string): Promise<void> {
    const open = this.#db.updateTable('jobs').where('id', '=', id).where('state', 'in', UNFINISHED);
    await open.set({ state: 'cancelled' }).execute();
  }

  /** Queues again the unfinished jobs that nobody has reported on for so long, and gives them. */
  async requeue(silentMs: number): Promise<StoredJob[]> {
    const silent = this.#db.updateTable('jobs').where('state', 'in', UNFINISHED).where('seen_at', '<', ago(silentMs));
    return (
      await silent
        .set({ state: 'queued', seen_at: ago(0) })
        .returningAll()
        .execute()
    ).map(jobOf);
  }

  async forgetFinished(olderThanMs: number): Promise<void> {
    const finished = this.#db.deleteFrom('jobs').where('state', 'not in', UNFINISHED);
    await finished.where('seen_at', '<', ago(olderThanMs)).execute();
  }
}
