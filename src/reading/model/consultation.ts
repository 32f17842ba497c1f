import type { Entry } from '../../domain/catalog.ts';
import { constructionsOf } from '../../domain/constructions.ts';
import type { ModelSettings } from '../../domain/model-settings.ts';
import {
  READING_FIELDS,
  readingInWords,
  type Reading,
  type ReadingField,
  type Readings,
} from '../../domain/readings.ts';
import type { ReadingsOf, ReadingValues } from '../../domain/readings.ts';
import { agree } from './agreement.ts';
import type { Opinion } from './reader.ts';
import { settle, type Open } from './settle.ts';

export interface Adviser extends Pick<ModelSettings, 'confirm' | 'handOver'> {
  readonly opinionOn: (entry: Entry, fields: readonly ReadingField[]) => Promise<Opinion>;
  readonly qualified: boolean;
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
      const own = readings[field];
      return opinion && own.state === 'open' ? [[field, this.#settled(entry, field, own, opinion, true)] as const] : [];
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

  #settled<F extends ReadingField>(entry: Entry, field: F, open: Open<F>, opinion: Opinion, qualified: boolean) {
    return settle(field, open, opinion.on(field), { entry, qualified, grammar: this.#grammar });
  }

  #merged<F extends ReadingField>(entry: Entry, field: F, own: Reading<ReadingValues[F]>, opinion: Opinion) {
    const [model, { qualified, handOver = [] }] = [opinion.on(field), this.#adviser];
    if (own.state === 'open') return this.#settled(entry, field, own, opinion, qualified);
    if (model.state === 'read' && agree(field, own.value, model.value)) return own;
    const reopened = { state: 'open', evidence: own.evidence, suggestion: own.value } as const;
    if (this.#uses(field, own, handOver)) {
      return this.#settled(
        entry,
        field,
        { ...reopened, reason: 'the policy hands this wording to the model' },
        opinion,
        qualified,
      );
    }
    return model.state === 'read'
      ? { ...reopened, reason: `the model reads it otherwise, as ${readingInWords(field, model.value)}` }
      : own;
  }
}
