import { limitOf, refuseBeyond } from '../documents/limits.ts';

const [QUOTE, LINE_FEED, SPACE] = [34, 10, 32];

function hasMoreThan(most: number, text: string, delimiter: string): boolean {
  if (text.length <= most) return false;
  let found = 0;
  for (let at = text.indexOf(delimiter); at >= 0 && found <= most; at = text.indexOf(delimiter, at + 1)) found++;
  return found > most;
}

/**
 * Counts cells in the text itself, since the parser runs out of memory on a huge row before it can be counted. The
 * empty rows that a spreadsheet saves under its data don't count.
 */
export function refuseManyCells(text: string, delimiter: string, file: string): void {
  // A row has one cell more than it has separators.
  if (!hasMoreThan(limitOf('cells') - limitOf('rows'), text, delimiter)) return;
  const [separator, mostColumns] = [delimiter.charCodeAt(0), limitOf('columns')];
  let [line, cells, columns, cellStart] = [1, 0, 1, 0];
  let [isQuoted, hasText] = [false, false];
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : LINE_FEED;
    if (code === QUOTE && text.charCodeAt(cellStart) === QUOTE) isQuoted = !isQuoted;
    else if (code === separator && !isQuoted) {
      cellStart = at + 1;
      if (++columns > mostColumns) refuseBeyond('columns', columns, { file, line });
    } else if (code === LINE_FEED && !isQuoted) {
      if (hasText) refuseBeyond('cells', (cells += columns), { file, line });
      [line, columns, cellStart, hasText] = [line + 1, 1, at + 1, false];
    } else if (code === LINE_FEED) line++;
    else if (code !== SPACE) hasText = true;
  }
}
