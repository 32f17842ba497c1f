import { wrap } from './scans.ts';

const [PITCH, TOP, LETTER] = [20, 200, 8];

/**
 * A catalog as the lines of a scan that misread nothing, each with its page, column and place. `spaced` puts a blank
 * line before every sentence with a label, and `height` is the lines in a column.
 */
export function layOut(rows, { columns = 1, height = 1000, characters = 60, spaced = false }) {
  const lines = [];
  let [column, row] = [0, 0];
  function add(text, space, isHeading = false) {
    row += row === 0 ? 0 : space;
    // A heading is kept with the line below it.
    if (row + (isHeading ? 2 : 1) > height) [column, row] = [column + 1, 0];
    const [left, top] = [50 + (column % columns) * (characters + 20) * LETTER, TOP + PITCH * row++];
    const box = { left, right: left + LETTER * text.length, top, bottom: top + 15 };
    lines.push({ text, isHeading, page: Math.floor(column / columns), box });
  }
  for (const { Course, Title, Credits, Description } of rows) {
    add(`${Course}. ${Title}. ${Credits} credits.`, 1, true);
    for (const [index, paragraph] of (spaced ? Description.split(/ (?=[A-Z][\w-]+:)/) : [Description]).entries())
      for (const [at, text] of wrap(paragraph, characters).entries()) add(text, index > 0 && at === 0 ? 1 : 0);
  }
  const frame = {
    width: columns * (characters + 30) * LETTER,
    height: Math.max(...lines.map(({ box }) => box.top)) + TOP,
  };
  return { lines, frame };
}

/** The pages as their jobs would return them. */
export function pagesOf({ lines, frame }) {
  const pages = [];
  lines.forEach(({ text, isHeading, page, box }, index) => {
    const { blocks } = (pages[page] ??= { twin: { blocks: [], frame } }).twin;
    const line = { words: text.split(' ').map((word) => ({ text: word })), box };
    const above = lines[index - 1];
    if (isHeading) blocks.push({ kind: 'heading', level: 4, lines: [line] });
    else if (blocks.length > 0 && !above.isHeading && box.top - above.box.top === PITCH) blocks.at(-1).lines.push(line);
    else blocks.push({ kind: 'paragraph', lines: [line] });
  });
  return pages;
}
