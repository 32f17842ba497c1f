import type { Element } from 'domhandler';
import { linesOf, nearest, textIn } from '../documents/html-lines.ts';
import type { HtmlDocument } from '../documents/html.ts';
import { limitOf, refuseBeyond } from '../documents/limits.ts';
import { hasText, type Row, type Table } from './table.ts';

const isTable = ({ name }: Element): boolean => name === 'table';
const spanOf = (value: string | undefined): number => Math.max(1, Number.parseInt(value ?? '') || 1);

/** A cell that spans rows stands in each of them; one that spans columns stands in the first. */
export function rowsOfTable(table: Element, { positionOf }: HtmlDocument): Row[] {
  const rows: Row[] = [];
  const hanging: ({ text: string; width: number; rows: number } | undefined)[] = [];
  let total = 0;
  for (const tr of nearest(table, /^tr$/)) {
    const cells: string[] = [];
    const own = nearest(tr, /^t[dh]$/);
    const from = positionOf(tr.sourceCodeLocation ? tr : (own[0] ?? tr));
    const place = (text: string, width: number): void => {
      refuseBeyond('columns', cells.length + 1, from);
      cells.push(
        text,
        ...Array<string>(Math.max(0, Math.min(width - 1, limitOf('columns') - cells.length - 1))).fill(''),
      );
    };
    const placeHanging = (): void => {
      for (let cell = hanging[cells.length]; cell && cell.rows-- > 0; cell = hanging[cells.length])
        place(cell.text, cell.width);
    };
    for (const cell of own) {
      placeHanging();
      const text = linesOf(cell.children, isTable)
        .map((line) => line.text)
        .join('\n');
      const width = spanOf(cell.attribs.colspan);
      hanging[cells.length] = { text, width, rows: spanOf(cell.attribs.rowspan) - 1 };
      place(text, width);
    }
    while (hanging.some((cell, at) => at >= cells.length && cell && cell.rows > 0)) {
      const before = cells.length;
      placeHanging();
      if (cells.length === before) cells.push('');
    }
    refuseBeyond('cells', (total += cells.length), from);
    if (cells.some(hasText)) rows.push({ cells, from, text: cells.filter(hasText).join(' ').replaceAll('\n', ' ') });
  }
  return rows;
}

export function readHtmlTables(html: HtmlDocument, file: string): Table[] {
  const caption = textIn(
    html
      .$('.staticheaders, title, h1, h2')
      .toArray()
      .flatMap((element) => element.children),
  );
  return html
    .$('table')
    .toArray()
    .map((table) => ({ file, format: 'HTML table', caption, rows: rowsOfTable(table, html) }));
}
