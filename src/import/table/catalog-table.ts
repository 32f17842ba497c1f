import type { Catalog, Entry } from '../../domain/catalog.ts';
import type { ImportSettings } from '../../domain/import-settings.ts';
import type { UnreadableRow } from '../../domain/imported.ts';
import { countLineBreaks, type Evidence, type Passage, type Position } from '../../domain/source.ts';
import { entryOf, hasCodes, type EntryText } from '../catalogs/entry.ts';
import { splitTitle } from '../catalogs/title-line.ts';
import { withoutMarkup } from '../documents/markup.ts';
import { isBlank } from '../values/blank.ts';
import { creditsBetween } from '../values/credits.ts';
import { parseHeading, splitHeading } from '../values/heading.ts';
import { plainFigures, subjectCodeIn } from '../values/section-label.ts';
import { catalogSide, proseColumns, type ProseColumn } from './catalog-columns.ts';
import { cellReader, isFooter, loneCell, type Block, type Cells } from './header.ts';
import type { Row, Table } from './table.ts';
import { understoodBlocks } from './understood.ts';
import type { CatalogField } from './vocabulary.ts';

function cite({ file, sheet, line }: Position, quote: string): Evidence {
  return sheet === undefined ? { file, line, quote } : { file, sheet, line, quote };
}

function passagesOf(row: Row, columns: readonly ProseColumn[], delimited: boolean): Passage[] {
  const passages: Passage[] = [];
  for (const { index, label } of columns) {
    const cell = row.cells[index] ?? '';
    const printed = cell.trim();
    if (isBlank(printed)) continue;
    const text = withoutMarkup(printed);
    let breaks = cell === printed ? 0 : countLineBreaks(cell, 0, cell.length - cell.trimStart().length);
    for (let before = 0; before < index; before++) breaks += countLineBreaks(row.cells[before] ?? '');
    const from = delimited && breaks > 0 ? { ...row.from, line: (row.from.line ?? 1) + breaks } : row.from;
    // A cell may carry its label already.
    const isLabelled =
      label !== undefined && /^[\w ()/-]{3,40}:/.test(text) && /^(?:pre|co-?req|cross|repeat)/i.test(text);
    passages.push({ label: isLabelled ? undefined : label, text, from, keepsLines: delimited && text === printed });
  }
  return passages;
}

function entryText(row: Row, cells: Cells<CatalogField>, passages: Passage[]): EntryText | undefined {
  // A heading that was cut in two at the wrong space leaves its number at the start of the title.
  if (/^[A-Z]{2,8}$/.test(cells.course ?? '') && !cells.number && /^\d/.test(cells.title ?? ''))
    return entryText(row, { ...cells, course: `${cells.course ?? ''} ${cells.title ?? ''}`, title: '' }, passages);
  const joined = cells.subject && cells.number ? `${subjectCodeIn(cells.subject)} ${plainFigures(cells.number)}` : '';
  const quote = cells.course || joined;
  const codes = quote ? parseHeading(quote) : [];
  // Beside a subject and a number, "Course" may be a title or an id.
  if (!hasCodes(codes)) return cells.course && joined ? entryText(row, { ...cells, course: '' }, passages) : undefined;
  // A cell may hold the whole heading: `ACTG 11 - Financial Accounting (4)`.
  const rest =
    cells.title && (cells.credits ?? cells.minCredits) !== undefined ? undefined : splitTitle(splitHeading(quote).rest);
  const credits =
    cells.credits || creditsBetween(cells.minCredits, cells.maxCredits, cells.creditsJoint) || rest?.credits;
  return {
    codes,
    title: withoutMarkup(cells.title ?? '') || (rest?.title ?? ''),
    heading: cite(row.from, quote),
    credits: credits ? cite(row.from, credits) : undefined,
    grading: cells.grading ? cite(row.from, cells.grading) : undefined,
    modes: cells.modes ? cite(row.from, cells.modes) : undefined,
    passages,
  };
}

function readBlock(
  block: Block<CatalogField>,
  settings: ImportSettings,
  entries: Entry[],
  unreadable: UnreadableRow[],
): void {
  const cellsOf = cellReader(block);
  const columns = proseColumns(block);
  let open: { text: EntryText; passages: Passage[] } | undefined;
  const close = (): void => {
    if (open) entries.push(entryOf(open.text, settings));
    open = undefined;
  };
  for (const row of block.body) {
    const cells = cellsOf(row);
    const passages = passagesOf(row, columns, block.table.delimited ?? false);
    const isTotal = passages.length === 0 && !cells.title && isFooter(row);
    const text = row.fault || isTotal ? undefined : entryText(row, cells, passages);
    const namesNothing = !row.fault && !cells.course && !cells.subject && !cells.number && !cells.title;
    if (namesNothing && open) {
      // A long description may run on over further rows.
      open.passages.push(...passages);
      continue;
    }
    close();
    if (text) open = { text, passages };
    else if (!isFooter(row) && (row.fault ?? /\d|^$/.test(loneCell(row) ?? '')))
      unreadable.push({ source: cite(row.from, row.text), reason: row.fault ?? 'it names no course' });
  }
  close();
}

/** The catalog in a file's tables. */
export function catalogFromTables(tables: readonly Table[], file: string, settings: ImportSettings): Catalog {
  const { blocks, notices } = understoodBlocks(tables, catalogSide(settings), file);
  const entries: Entry[] = [];
  const unreadable: UnreadableRow[] = [];
  for (const block of blocks) readBlock(block, settings, entries, unreadable);
  const layouts = [...new Map(blocks.map(({ layout }) => [JSON.stringify(layout), layout])).values()];
  return { entries, unreadable, notices, layouts };
}
