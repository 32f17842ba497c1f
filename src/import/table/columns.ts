import { isBlank } from '../values/blank.ts';
import type { Row } from './table.ts';
import { squeeze, type Vocabulary } from './vocabulary.ts';

const CELLS_SAMPLED = 200;
export const ROWS_SAMPLED = 2000;
const MOST_ROUNDS = 3;
const MOST = 0.8;
/** How well a column's cells suit a field. */
const [EMPTY, MISFITS, FITS] = [1, 2, 3];

/** What sets a further column's heading apart from the first one's. */
const FURTHER =
  /^(?:lab(?:oratory)?|lec(?:ture)?|disc(?:ussion)?|recitation|studio|second(?:ary)?|2nd|third|3rd|additional|addl)|(?<!\d)#?\d(?!\d)/;

/** A table's columns as their headings name them. */
export interface Matched<F extends string> {
  readonly fields: readonly (F | undefined)[];
  readonly header: Row;
  readonly body: readonly Row[];
}

export interface Correction<F extends string> {
  readonly index: number;
  readonly field: F | 'ignore';
}

/** A column's cells in the first rows, which are enough to tell what it holds. */
export const cellsAt = (index: number, body: readonly Row[]): string[] =>
  body.slice(0, ROWS_SAMPLED).map(({ cells }) => cells[index]?.trim() ?? '');

export const mostly = <T>(values: readonly T[], test: (value: T) => unknown): boolean =>
  values.filter(test).length > values.length * MOST;

export const columnsHolding = <F extends string>({ fields }: Matched<F>, field: F): number =>
  fields.filter((each) => each === field).length;

/** What one side, the catalog or the schedule, looks for in a table. */
export interface ColumnRules<F extends string> {
  readonly vocabulary: Vocabulary<F>;
  /** Whether a cell looks like the field, or null where it tells nothing, as `TBA`. A field with no test takes any. */
  readonly fits: Readonly<Partial<Record<F, (text: string) => unknown>>>;
  /** The policy's mapping, from heading to field or `ignore`. */
  readonly mapped: Readonly<Record<string, string>>;
  /** The field for any further column that is worth keeping. Many columns may share it. */
  readonly rest?: (heading: string) => F | undefined;
  /** The fields that a row may give again in further columns, such as "Days 2" or "Lab Time". */
  readonly repeated?: readonly F[];
  /** Each finds columns that their headings misname, as only the table as a whole can show. The policy's mapping stands. */
  readonly correctors: readonly ((matched: Matched<F>) => readonly Correction<F>[])[];
}

interface Candidate {
  readonly heading: string;
  readonly onlyIfFits: boolean;
}

/** Knows columns by their headings, and by their cells where a heading can mean two things. */
export class ColumnMatcher<F extends string> {
  private readonly rules: ColumnRules<F>;
  private readonly candidates = new Map<F, Candidate[]>();
  private readonly mapped = new Map<string, string>();
  private readonly known = new Set<string>();

  constructor(rules: ColumnRules<F>) {
    this.rules = rules;
    for (const field of Object.keys(rules.vocabulary) as F[]) {
      const names = rules.vocabulary[field].split(',');
      this.candidates.set(
        field,
        names.map((name) => ({ heading: squeeze(name), onlyIfFits: name.endsWith('?') })),
      );
      for (const name of names) this.known.add(squeeze(name));
    }
    for (const [heading, field] of Object.entries(rules.mapped)) {
      this.mapped.set(squeeze(heading), field);
      this.known.add(squeeze(heading));
    }
  }

  readonly knows = (heading: string): boolean => this.known.has(squeeze(heading));

  /** How many of a row's cells are known headings. Single letters are as often days or section numbers. */
  score({ cells }: Row): number {
    const headings = cells.filter((cell) => cell.length < 80).map(squeeze);
    return new Set(headings.filter((name) => this.known.has(name) && (name.length > 1 || this.mapped.has(name)))).size;
  }

  /** The field of each column. */
  match(header: Row, body: readonly Row[]): (F | undefined)[] {
    const settled = header.cells.map((heading) => this.mapped.get(squeeze(heading)));
    let fields = this.matchAround(settled, header, body);
    for (const correct of this.rules.correctors) {
      // The column that takes a misnamed one's place may be misnamed too.
      for (let round = 0; round < MOST_ROUNDS; round++) {
        const corrections = correct({ fields, header, body }).filter(({ index }) => settled[index] === undefined);
        if (corrections.length === 0) break;
        for (const { index, field } of corrections) settled[index] = field;
        fields = this.matchAround(settled, header, body);
      }
    }
    return fields;
  }

  private matchAround(settled: readonly (string | undefined)[], header: Row, body: readonly Row[]): (F | undefined)[] {
    const headings = header.cells.map(squeeze);
    const fields = [...settled];
    // Columns whose cells bear out their headings are placed first.
    for (const least of [FITS, EMPTY]) {
      for (const [field, candidates] of this.candidates) {
        if (fields.includes(field)) continue;
        let best = { index: -1, merit: least - 1 };
        for (const { heading, onlyIfFits } of candidates) {
          for (let index = headings.indexOf(heading); index >= 0; index = headings.indexOf(heading, index + 1)) {
            const merit = fields[index] === undefined ? this.merit(field, body, index) : 0;
            if (merit > best.merit && (merit === FITS || !onlyIfFits)) best = { index, merit };
          }
        }
        if (best.index >= 0) fields[best.index] = field;
      }
    }
    headings.forEach((heading, index) => {
      if (fields[index] !== undefined || (!FURTHER.test(heading) && headings.indexOf(heading) === index)) return;
      const plain = heading.replace(FURTHER, '');
      fields[index] = this.rules.repeated?.find(
        (field) =>
          this.candidates.get(field)?.some((candidate) => candidate.heading === plain) &&
          this.merit(field, body, index) === FITS,
      );
    });
    return fields.map((field, index) =>
      field === 'ignore' ? undefined : ((field as F | undefined) ?? this.rules.rest?.(header.cells[index] ?? '')),
    );
  }

  private merit(field: F, body: readonly Row[], index: number): number {
    const fits = this.rules.fits[field] ?? (() => true);
    const sample: unknown[] = [];
    for (const { cells } of body) {
      const text = cells[index]?.trim() ?? '';
      // A row of one cell is a heading, whichever column it stands in.
      if (isBlank(text) || cells.every((cell, at) => at === index || cell === '')) continue;
      const verdict = fits(text);
      if (verdict !== null && sample.push(verdict) === CELLS_SAMPLED) break;
    }
    if (sample.length === 0) return EMPTY;
    return sample.filter(Boolean).length * 2 > sample.length ? FITS : MISFITS;
  }
}
