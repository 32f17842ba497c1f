import { exclusively } from './dialect.ts';
import { lastId, type Db } from './tables.ts';

export interface Result<Body> {
  /** The last decision in the history when its readings were taken. */
  readonly readingsAsOf: number;
  readonly body: Body;
}

/** Runs, each with the result that it finished with, and one more for each re-check after a confirmed reading. */
export class Runs<Run, Body> {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** A run appears with its result or not at all, and a job that is worked twice gives one run. */
  add(run: Run, result: Result<Body>, job: string | null): Promise<number> {
    return exclusively(this.#db, async (tx) => {
      const runs = new Runs<Run, Body>(tx);
      const earlier = job === null ? undefined : await runs.ofJob(job);
      if (earlier !== undefined) return earlier;
      const id = (await lastId(tx, 'runs')) + 1;
      await tx
        .insertInto('runs')
        .values({ id, job, body: JSON.stringify(run) })
        .execute();
      await runs.addResult(id, result);
      return id;
    });
  }

  async ofJob(job: string): Promise<number | undefined> {
    return (await this.#db.selectFrom('runs').select('id').where('job', '=', job).executeTakeFirst())?.id;
  }

  async after(id: number): Promise<(Run & { readonly id: number })[]> {
    const rows = await this.#db.selectFrom('runs').select(['id', 'body']).where('id', '>', id).orderBy('id').execute();
    return rows.map((row) => ({ ...(JSON.parse(row.body) as Run), id: row.id }));
  }

  async addResult(run: number, { readingsAsOf, body }: Result<Body>): Promise<void> {
    const row = { run, readings_as_of: readingsAsOf, body: JSON.stringify(body) };
    await this.#db
      .insertInto('run_results')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async result(run: number, which: 'first' | 'last'): Promise<Result<Body>> {
    const results = this.#db.selectFrom('run_results').selectAll().where('run', '=', run);
    const row = await results
      .orderBy('readings_as_of', which === 'first' ? 'asc' : 'desc')
      .limit(1)
      .executeTakeFirstOrThrow();
    return { readingsAsOf: row.readings_as_of, body: JSON.parse(row.body) as Body };
  }
}
