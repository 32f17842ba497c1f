import type { Element } from 'domhandler';
import { linesOf, nearest, textIn } from '../documents/html-lines.ts';
import type { HtmlDocument } from '../documents/html.ts';
import { limitOf, refuseBeyond } from '../documents/limits.ts';
import { hasText, type Row, type Table } from './table.ts';

const isTable = ({ name }: Element): boolean => name === 'table';
const spanOf = (value: string | undefined): number => Math.max(1, Number.parseInt(value ?? '') || 1);

/** The limit on cells is a page's, since a few bytes can span a thousand of them in each of many tables. */
const cellsOfPage = new WeakMap<HtmlDocument, number>();

/** A cell that spans rows stands in each of them; one that spans columns stands in the first. */
export function rowsOfTable(table: Element, html: HtmlDocument): Row[] {
  const rows: Row[] = [];
  const hanging: ({ text: string; width: number; lastRow: number } | undefined)[] = [];
  for (const [row, tr] of nearest(table, /^tr$/).entries()) {
    const cells: string[] = [];
    const own = nearest(tr, /^t[dh]$/);
    const from = html.positionOf(tr.sourceCodeLocation ? tr : (own[0] ?? tr));
    const place = (text: string, width: number): void => {
      refuseBeyond('columns', cells.length + 1, from);
      const end = Math.min(cells.length + width, limitOf('columns'));
      for (cells.push(text); cells.length < end;) cells.push('');
    };
    const placeHanging = (): void => {
      for (let cell = hanging[cells.length]; cell && cell.lastRow >= row; cell = hanging[cells.length])
        place(cell.text, cell.width);
    };
    for (const cell of own) {
      placeHanging();
      const text = linesOf(cell.children, isTable)
        .map((line) => line.text)
        .join('\n');
      const [width, height] = [spanOf(cell.attribs.colspan), spanOf(cell.attribs.rowspan)];
      if (height > 1) hanging[cells.length] = { text, width, lastRow: row + height - 1 };
      place(text, width);
    }
    while (hanging.length > 0 && (hanging.at(-1)?.lastRow ?? -1) < row) hanging.pop();
    placeHanging();
    while (cells.length < hanging.length) {
      cells.push('');
      placeHanging();
    }
    const total = (cellsOfPage.get(html) ?? 0) + cells.length;
    refuseBeyond('cells', total, from);
    cellsOfPage.set(html, total);
    const text = cells.filter(hasText).join(' ').replaceAll('\n', ' ');
    if (text !== '') rows.push({ cells, from, text });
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
