import type { Kysely } from 'kysely';

interface CallRow {
  id: string;
  run: string;
  started_at: string;
  purpose: string;
  model: string;
  prompt: string;
  outcome: string;
  latency_ms: number;
  input_tokens: number;
  cached_tokens: number;
  output_tokens: number;
  cost: number | null;
  retries: number;
}

interface QualificationRow {
  reader_hash: string;
  labels_hash: string;
  reader: string;
  labels: string;
  stated: number;
  wrong: number;
  created_at: string;
}

export interface ModelTables {
  model_answers: { key: string; answer: string; created_at: string };
  model_calls: CallRow;
  model_qualifications: QualificationRow;
}

function callOf({ started_at, latency_ms, input_tokens, cached_tokens, output_tokens, ...same }: CallRow) {
  const tokens = { inputTokens: input_tokens, cachedTokens: cached_tokens, outputTokens: output_tokens };
  return { ...same, ...tokens, startedAt: started_at, latencyMs: latency_ms };
}
type Call = ReturnType<typeof callOf>;

function qualificationOf({ reader_hash, labels_hash, created_at, ...same }: QualificationRow) {
  return { ...same, readerHash: reader_hash, labelsHash: labels_hash, createdAt: created_at };
}
type Qualification = ReturnType<typeof qualificationOf>;

/** Cached answers, call records and qualifications. */
export class ModelStore {
  readonly #db: Kysely<ModelTables>;

  constructor(db: Kysely<ModelTables>) {
    this.#db = db;
  }

  async answer(key: string): Promise<string | undefined> {
    const query = this.#db.selectFrom('model_answers').select('answer').where('key', '=', key);
    return (await query.executeTakeFirst())?.answer;
  }

  async keepAnswer(key: string, answer: string): Promise<void> {
    const row = { key, answer, created_at: new Date().toISOString() };
    await this.#db
      .insertInto('model_answers')
      .values(row)
      .onConflict((conflict) => conflict.column('key').doUpdateSet(row))
      .execute();
  }

  async keepRecord({ startedAt, latencyMs, inputTokens, cachedTokens, outputTokens, ...same }: Call): Promise<void> {
    const tokens = { input_tokens: inputTokens, cached_tokens: cachedTokens, output_tokens: outputTokens };
    const row = { ...same, ...tokens, started_at: startedAt, latency_ms: latencyMs };
    await this.#db.insertInto('model_calls').values(row).execute();
  }

  /** Oldest first. `since` is an ISO date or time. */
  async records(since = ''): Promise<Call[]> {
    const query = this.#db.selectFrom('model_calls').selectAll().where('started_at', '>=', since);
    return (await query.orderBy('started_at').execute()).map(callOf);
  }

  async keepQualification({ readerHash, labelsHash, createdAt, ...same }: Qualification): Promise<void> {
    const row = { ...same, reader_hash: readerHash, labels_hash: labelsHash, created_at: createdAt };
    await this.#db
      .insertInto('model_qualifications')
      .values(row)
      .onConflict((conflict) => conflict.columns(['reader_hash', 'labels_hash']).doUpdateSet(row))
      .execute();
  }

  /** Oldest first. */
  async qualifications(readerHash: string): Promise<Qualification[]> {
    const query = this.#db.selectFrom('model_qualifications').selectAll().where('reader_hash', '=', readerHash);
    return (await query.orderBy('created_at').execute()).map(qualificationOf);
  }

  /** Drops every answer and qualification, and keeps the call records. */
  async forget(): Promise<void> {
    await this.#db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom('model_answers').execute();
      await transaction.deleteFrom('model_qualifications').execute();
    });
  }
}
