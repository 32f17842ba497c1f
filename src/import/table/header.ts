import type { Layout } from '../../domain/imported.ts';
import type { Row, Table } from './table.ts';

const ROWS_SEARCHED = 30;

/** For each field, its usual headings, separated by commas. */
export type Vocabulary<F extends string> = Readonly<Record<F, string>>;

export interface Header<F extends string> {
  readonly layout: Layout;
  readonly row: Row | undefined;
  readonly columns: ReadonlyMap<F, number>;
  readonly body: readonly Row[];
  /** The row's trimmed cell, or undefined where the table has no such column. */
  readonly cell: (row: Row, field: F) => string | undefined;
}

const squeeze = (heading: string): string => heading.toLowerCase().replace(/[^a-z0-9#]/g, '');

/** The header is the early row in which most cells are known headings. */
export function findHeader<F extends string>(
  table: Table,
  vocabulary: Vocabulary<F>,
  mapped: Readonly<Record<string, string>>,
): Header<F> {
  const fields = new Map<string, F>();
  for (const field of Object.keys(vocabulary) as F[]) {
    for (const heading of vocabulary[field].split(',')) fields.set(squeeze(heading), field);
  }
  for (const [heading, field] of Object.entries(mapped)) {
    if (field in vocabulary) fields.set(squeeze(heading), field as F);
    else fields.delete(squeeze(heading));
  }
  const scores = table.rows
    .slice(0, ROWS_SEARCHED)
    .map(({ cells }) => cells.filter((cell) => fields.has(squeeze(cell))).length);
  const at = scores.indexOf(Math.max(...scores));
  const row = table.rows[at];
  const columns = new Map<F, number>();
  const seen = (row?.cells ?? []).map((heading, index) => {
    const field = fields.get(squeeze(heading));
    if (field === undefined || columns.has(field)) return { heading: heading.trim(), field: null };
    columns.set(field, index);
    return { heading: heading.trim(), field };
  });
  return {
    layout: { file: table.file, format: table.format, columns: seen },
    row,
    columns,
    body: table.rows.slice(at + 1),
    cell({ cells }, field) {
      const index = columns.get(field);
      return index === undefined ? undefined : (cells[index]?.trim() ?? '');
    },
  };
}
