import type { Layout } from '../../domain/imported.ts';
import { count } from '../../domain/wording.ts';
import type { ColumnMatcher } from './columns.ts';
import { hasText, type Row, type Table } from './table.ts';

const ROWS_SEARCHED = 100;
/** Where more rows than this are short, whoever saved the file dropped the empty cells at their ends. */
const RARE = 0.05;

export type Cells<F extends string> = Partial<Record<F, string>>;

/** A header with the rows under it. */
export interface Block<F extends string> {
  readonly table: Table;
  /** The title rows above the header. */
  readonly titles: readonly Row[];
  readonly header: Row;
  /** How many headings are known ones. */
  readonly score: number;
  readonly fields: readonly (F | undefined)[];
  readonly layout: Layout;
  readonly body: readonly Row[];
}

const filled = (row: Row): number => row.cells.filter(hasText).length;
const sampleOf = (body: readonly Row[], column: number): string | undefined =>
  body
    .slice(0, 50)
    .map(({ cells }) => cells[column] ?? '')
    .find(hasText)
    ?.trim()
    .slice(0, 40);
const signature = (row: Row): string => row.cells.join('\t').trim().toLowerCase();

/** The first row that has nearly the most known headings; failing any, the first that is nearly the widest. */
function headerAt<F extends string>(rows: readonly Row[], matcher: ColumnMatcher<F>): number {
  const early = rows.slice(0, ROWS_SEARCHED);
  const scores = early.map((row) => matcher.score(row));
  const merits = Math.max(...scores) >= 2 ? scores : early.map(filled);
  const best = Math.max(...merits);
  return merits.findIndex((merit) => merit >= best * 0.75);
}

/** In delimited text, a row with too many or too few cells has its values under the wrong headings. */
function withShapeFaults(body: Row[], header: Row, lastUsed: number): Row[] {
  const width = header.cells.length;
  const isShort = (row: Row): boolean => row.cells.length <= lastUsed && filled(row) > 1;
  const shortRows = body.filter(isShort).length;
  const keepsEmptyEnds = body.some(({ cells }) => cells.length === width && cells.at(-1) === '');
  const shortIsFault = keepsEmptyEnds || shortRows <= Math.max(1, body.length * RARE);
  return body.map((row) => {
    const isLong = row.cells.length > width && row.cells.slice(width).some(hasText);
    if (row.fault || !(isLong || (shortIsFault && isShort(row)))) return row;
    return { ...row, fault: `it has ${count(row.cells.length, 'cell')} where the header has ${width}` };
  });
}

/** Parts a table at its headers. One that is only repeated, as on each printed page, is dropped. */
export function blocksOf<F extends string>(table: Table, matcher: ColumnMatcher<F>): Block<F>[] {
  const at = table.keyed ? 0 : headerAt(table.rows, matcher);
  const first = table.rows[at];
  if (!first) return [];
  const titles = table.rows.slice(0, at);
  const titleTexts = new Set(titles.filter((row) => filled(row) > 1).map(signature));
  let part = { header: first, body: [] as Row[] };
  const parts = [part];
  const key = first.cells.findLastIndex(hasText);
  for (const row of table.rows.slice(at + 1)) {
    // Nearly every row of data has a figure in it, which spares it the slower tests.
    const mayBeHeader = !table.keyed && (row.cells[key] === first.cells[key] || !/\d/.test(row.text));
    if (mayBeHeader && signature(row) === signature(part.header)) continue;
    if (mayBeHeader && matcher.score(row) >= Math.max(3, filled(row) / 2))
      parts.push((part = { header: row, body: [] }));
    else if (titleTexts.size === 0 || !titleTexts.has(signature(row))) part.body.push(row);
  }
  return parts.map(({ header, body }) => {
    const fields = matcher.match(header, body);
    const columns = header.cells.flatMap((cell, index) =>
      hasText(cell)
        ? [{ heading: cell.replace(/\s+/g, ' ').trim(), field: fields[index] ?? null, sample: sampleOf(body, index) }]
        : [],
    );
    return {
      table,
      titles,
      header,
      score: matcher.score(header),
      fields,
      layout: { file: table.file, format: table.format, columns },
      body: table.delimited ? withShapeFaults(body, header, fields.findLastIndex(Boolean)) : body,
    };
  });
}

/** Gives a row's trimmed cells by field. A field that has no column is absent. */
export function cellReader<F extends string>({ fields }: Pick<Block<F>, 'fields'>): (row: Row) => Cells<F> {
  const columns = fields.flatMap((field, index) => (field === undefined ? [] : [{ field, index }])).reverse();
  const empty = Object.fromEntries(columns.map(({ field }) => [field, ''])) as Cells<F>;
  return ({ cells }) => {
    const values = { ...empty };
    for (const { field, index } of columns) {
      const cell = cells[index];
      if (cell) values[field] = cell.trim();
    }
    return values;
  };
}

/** The text of a row that has only one cell filled, such as a department's name above its courses. */
export function loneCell({ cells }: Row): string | undefined {
  if (hasText(cells[0] ?? '') && hasText(cells[1] ?? '')) return undefined;
  const first = cells.findIndex(hasText);
  return first === cells.findLastIndex(hasText) ? cells[first]?.trim() : undefined;
}

/** True for what a report prints under its rows. */
export function isFooter(row: Row): boolean {
  const first = row.cells.find(hasText)?.trim() ?? '';
  return /^(?:(?:grand |sub-?|\S+ )?totals?\b|page \d|(?:generated|printed|exported|run date|report date)\b|\d+ (?:rows|records|sections|courses)\b|end of )/i.test(
    first,
  );
}
