import { mapLines, textOf, type Block, type Line } from '../text.ts';

const FEWEST_CELLS = 4;
const isBareNumber = ({ words }: Line): boolean => /^\W?\d+\W{0,2}$/.test(textOf(words));

/** A bare number in a column whose other numbers have a point or a letter has probably lost its own: 28.3 as 283. */
export function doubtOddCells(blocks: readonly Block[]): Block[] {
  const odd = new Set<Line>();
  for (const { rows } of blocks.filter((block) => block.kind === 'table')) {
    rows[0]?.forEach((_, column) => {
      const numbers = rows.flatMap((row) => row[column] ?? []).filter(({ words }) => /\d/.test(textOf(words)));
      const bare = numbers.filter(isBareNumber);
      if (numbers.length >= FEWEST_CELLS && bare.length <= 0.5 * numbers.length) for (const cell of bare) odd.add(cell);
    });
  }
  return mapLines(blocks, (line) =>
    odd.has(line) ? { ...line, words: line.words.map((word) => ({ ...word, doubt: word.doubt ?? 'odd' })) } : line,
  );
}
