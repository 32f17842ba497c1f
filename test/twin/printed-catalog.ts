import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { wrap } from './scans.ts';

export const EXAMPLE = Papa.parse(readFileSync('examples/catalog.csv', 'utf8'), {
  header: true,
  skipEmptyLines: true,
}).data;

/** The entries as one printed page, for `makePdf`. `placeOf(text)` is where a line starts, from the bottom left. */
export function printCatalog(rows) {
  const texts = [];
  let y = 30;
  for (const { Course, Title, Credits, Description } of rows) {
    texts.push({ text: `${Course}. ${Title}. ${Credits} credits.`, x: 30, y: (y += 22), font: 'bold' });
    for (const text of wrap(Description, 88)) texts.push({ text, x: 30, y: (y += 13) });
  }
  const height = y + 40;
  const placeOf = (start) => height - texts.find(({ text }) => text.startsWith(start)).y;
  return { width: 490, height, texts, placeOf };
}
