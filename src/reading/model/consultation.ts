import type { Entry } from '../../domain/catalog.ts';
import { constructionsOf } from '../../domain/constructions.ts';
import type { ModelSettings } from '../../domain/model-settings.ts';
import { READING_FIELDS, type Reading, type ReadingField, type Readings } from '../../domain/readings.ts';
import type { ReadingsOf, ReadingValues } from '../../domain/readings.ts';
import { agree } from './agreement.ts';
import type { Opinion } from './reader.ts';

type Open<T> = Extract<Reading<T>, { state: 'open' }>;

export interface Adviser extends Pick<ModelSettings, 'confirm' | 'handOver'> {
  readonly opinionOn: (entry: Entry, fields: readonly ReadingField[]) => Promise<Opinion>;
  readonly qualified: boolean;
}

/** Why two agreeing reads still can't settle a reading. */
function objection(
  entry: Entry,
  open: Open<unknown>,
  agreed: Reading<unknown>,
  qualified: boolean,
): string | undefined {
  if (!qualified) return 'the model has not qualified';
  if (agreed.evidence.length > 0) return undefined;
  if (open.evidence.length > 0) return 'the model passed over these words';
  return entry.prose.doubts?.length ? 'the scan left words in doubt' : undefined;
}

/** The model can settle an open reading, or add its reason and suggestion. The grammar's evidence is never lost. */
function settled<T>(entry: Entry, open: Open<T>, model: Reading<T>, qualified: boolean): Reading<T> {
  const evidence = open.evidence.length > 0 ? open.evidence : model.evidence;
  const stillOpen = (reason: string, offered: T | undefined): Reading<T> => {
    const suggestion = offered === undefined ? open.suggestion : offered;
    return { state: 'open', reason: `${open.reason}; ${reason}`, evidence, suggestion };
  };
  if (model.state === 'open') return stillOpen(model.reason, model.suggestion);
  const reason = objection(entry, open, model, qualified);
  if (reason !== undefined) return stillOpen(reason, model.value);
  return model.evidence.length > 0 ? model : { ...model, evidence: [{ ...entry.heading, reader: 'model' }] };
}

/** The grammar's readings of one catalog, with the model's word on the entries that it was asked about. */
export class Consultation {
  readonly #grammar: ReadingsOf;
  readonly #adviser: Adviser;
  readonly #consulted = new Map<Entry, Readings>();
  readonly #opinions = new Map<Entry, Opinion>();

  constructor(grammar: ReadingsOf, adviser: Adviser) {
    this.#grammar = grammar;
    this.#adviser = adviser;
  }

  readonly readingsOf: ReadingsOf = (entry) => this.#consulted.get(entry) ?? this.#grammar(entry);

  /** The same, but what the model is yet to confirm or take over is open, so that rules show where it matters. */
  readonly pendingOf: ReadingsOf = (entry) => {
    const readings = this.readingsOf(entry);
    const doubted = this.fieldsToAsk(entry).filter((field) => readings[field].state === 'read');
    const open = { state: 'open', reason: 'it waits for the model', evidence: [] };
    return doubted.length === 0
      ? readings
      : { ...readings, ...Object.fromEntries(doubted.map((field) => [field, open])) };
  };

  /** For measurement only: what the readings would be if the model had qualified. */
  readonly asIfQualified: ReadingsOf = (entry) => {
    const [readings, opinion] = [this.#grammar(entry), this.#opinions.get(entry)];
    const changed = READING_FIELDS.flatMap((field) => {
      const own: Reading<unknown> = readings[field];
      return opinion && own.state === 'open' ? [[field, settled(entry, own, opinion.on(field), true)] as const] : [];
    });
    return { ...readings, ...Object.fromEntries(changed) };
  };

  /** Empty once the entry has been consulted. */
  fieldsToAsk(entry: Entry): ReadingField[] {
    if (this.#consulted.has(entry)) return [];
    const readings = this.#grammar(entry);
    const { confirm = [], handOver = [] } = this.#adviser;
    const listed = [...confirm, ...handOver];
    return READING_FIELDS.filter(
      (field) => readings[field].state === 'open' || this.#uses(field, readings[field], listed),
    );
  }

  /** Returns the readings that the model was asked about, as they now stand. */
  async consult(entry: Entry): Promise<Reading<unknown>[]> {
    const fields = this.fieldsToAsk(entry);
    if (fields.length === 0) return [];
    const [readings, opinion] = [this.#grammar(entry), await this.#adviser.opinionOn(entry, fields)];
    this.#opinions.set(entry, opinion);
    const changed = fields.map((field) => [field, this.#merged(entry, field, readings[field], opinion)] as const);
    this.#consulted.set(entry, { ...readings, ...Object.fromEntries(changed) });
    return changed.map(([, reading]) => reading);
  }

  /** Only a qualified model has a say on what the grammar resolved. */
  #uses(field: ReadingField, { evidence }: Reading<unknown>, listed: readonly string[]): boolean {
    if (!this.#adviser.qualified || listed.length === 0) return false;
    const named = evidence.flatMap((piece) => piece.constructions ?? []);
    return constructionsOf(field, named).some((name) => listed.includes(name));
  }

  #merged<F extends ReadingField>(entry: Entry, field: F, own: Reading<ReadingValues[F]>, opinion: Opinion) {
    const [model, { qualified, handOver = [] }] = [opinion.on(field), this.#adviser];
    if (own.state === 'open') return settled(entry, own, model, qualified);
    if (model.state === 'read' && agree(field, own.value, model.value)) return own;
    const reopened = { state: 'open', evidence: own.evidence, suggestion: own.value } as const;
    if (this.#uses(field, own, handOver)) {
      return settled(entry, { ...reopened, reason: 'the policy hands this wording to the model' }, model, qualified);
    }
    return model.state === 'read' ? { ...reopened, reason: 'the grammar and the model read it differently' } : own;
  }
}
