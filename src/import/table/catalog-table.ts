import type { Catalog, Entry } from '../../domain/catalog.ts';
import { known, unclear, type CitedField } from '../../domain/field.ts';
import type { ImportSettings } from '../../domain/import-settings.ts';
import { mergeImported, type UnreadableRow } from '../../domain/imported.ts';
import type { Document } from '../documents/document.ts';
import type { InputFile } from '../input-file.ts';
import { readTables } from './read-tables.ts';
import { InputError } from '../../domain/input-error.ts';
import { joinPassages } from '../../domain/source.ts';
import { parseGrading, parseMode } from '../values/codes.ts';
import { parseCredits } from '../values/credits.ts';
import { parseHeading } from '../values/heading.ts';
import { findHeader, type Header } from './header.ts';
import type { Row, Table } from './table.ts';
import { CATALOG_COLUMNS, SCHEDULE_COLUMNS, type CatalogField } from './vocabulary.ts';

const PROSE_FIELDS = ['description', 'prerequisites', 'corequisites', 'repeat', 'crosslist'] as const;

function readEntry(row: Row, header: Header<CatalogField>, table: Table, { codes }: ImportSettings): Entry | undefined {
  const cell = (field: CatalogField): string => header.cell(row, field) ?? '';
  const quote = cell('course') || `${cell('subject')} ${cell('number')}`;
  const [course, ...otherCodes] = parseHeading(quote);
  if (!course) return undefined;

  function cited<T>(
    field: CatalogField,
    what: string,
    parse: (text: string) => T | undefined,
  ): CitedField<T> | undefined {
    const text = cell(field);
    if (!text) return undefined;
    const value = parse(text);
    return {
      ...(value === undefined ? unclear(text, `is not ${what}`) : known(value)),
      evidence: { ...row.from, quote: text },
    };
  }
  function each<T>(parse: (text: string) => T | undefined): (text: string) => T[] | undefined {
    return (text) => {
      const values = text.split(/[,;]/).map(parse);
      return values.every((value) => value !== undefined) ? values : undefined;
    };
  }

  const passages = PROSE_FIELDS.map((field) => ({
    label:
      field === 'description' ? undefined : header.layout.columns?.find((column) => column.field === field)?.heading,
    text: cell(field),
    from: row.from,
    keepsLines: table.keepsLines,
  }));
  return {
    course,
    otherCodes,
    title: cell('title'),
    heading: { ...row.from, quote },
    credits: cited('credits', 'a number of credits', parseCredits),
    grading: cited(
      'grading',
      'a known grading basis',
      each((text) => parseGrading(text, codes.grading)),
    ),
    modes: cited(
      'modes',
      'a known delivery mode',
      each((text) => parseMode(text, codes.mode)),
    ),
    prose: joinPassages(passages),
  };
}

export function catalogFromTable(table: Table, settings: ImportSettings): Catalog {
  const header = findHeader(table, CATALOG_COLUMNS, settings.columns.catalog);
  const at = header.row?.from ?? { file: table.file };
  if (findHeader(table, SCHEDULE_COLUMNS, {}).columns.has('crn')) {
    throw new InputError('this looks like a schedule, but was given as the catalog', at);
  }
  if (!header.columns.has('course') && !(header.columns.has('subject') && header.columns.has('number'))) {
    throw new InputError('no column names the course; map one under columns.catalog in the policy', at);
  }
  const entries: Entry[] = [];
  const unreadable: UnreadableRow[] = [];
  for (const row of header.body) {
    const entry = row.fault ? undefined : readEntry(row, header, table, settings);
    if (entry) entries.push(entry);
    else unreadable.push({ source: { ...row.from, quote: row.text }, reason: row.fault ?? 'it names no course' });
  }
  return { entries, unreadable, notices: [], layouts: [header.layout] };
}

/** The catalog in a file of tables: a CSV file, a workbook's sheets, JSON records or a page's tables. */
export async function catalogFromTables(file: InputFile | Document, settings: ImportSettings): Promise<Catalog> {
  const parts = (await readTables(file)).map((table) => catalogFromTable(table, settings));
  return { ...mergeImported(parts), entries: parts.flatMap((part) => part.entries) };
}
