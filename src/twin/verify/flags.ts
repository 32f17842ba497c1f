import { middleX } from '../box.ts';
import type { Geometry } from '../image/prepare.ts';
import { isNumeral, tokensIn, type Language } from '../language.ts';
import { ruledAreas } from '../layout/tables.ts';
import { wordsOf, type Block, type Line, type Word } from '../text.ts';

export type Flag = 'table-without-grid' | 'caption-without-number' | 'mirrored-table';

/** Where on the page a cell's words lie, if they are printed only once. */
function placeOf(cell: Line | undefined, placed: readonly Word[]): number | undefined {
  for (const token of tokensIn(cell?.words ?? [])) {
    const [only, ...more] = placed.filter((word) => tokensIn([word]).includes(token));
    if (only?.box && more.length === 0) return middleX(only.box);
  }
  return undefined;
}

/** In a right-to-left table, the first cell of a row lies to the right of its last. */
function isMirrored(rows: readonly (readonly Line[])[], placed: readonly Word[]): boolean {
  const rising = rows.flatMap((row) => {
    const places = row.flatMap((cell) => placeOf(cell, placed) ?? []);
    return places.length < 2 ? [] : (places[0] ?? 0) < (places.at(-1) ?? 0);
  });
  return rising.filter(Boolean).length > rising.length / 2;
}

/** What the image speaks against, with no model asked. `locator` is a read whose words have boxes. */
export function flagsOf(
  blocks: readonly Block[],
  locator: readonly Block[],
  geometry: Geometry,
  language: Language,
): Flag[] {
  const placed = wordsOf(locator);
  const printed = new Set(tokensIn(placed));
  const tables = blocks.filter((block) => block.kind === 'table');
  // Tesseract cannot be relied on for Arabic figures, so there any number passes.
  const isPrintedNumber = (token: string): boolean =>
    (isNumeral(token) || /^[IVX]+$/.test(token)) && (language.rightToLeft || printed.has(token));
  const raised: Record<Flag, boolean> = {
    'table-without-grid': tables.length > 0 && ruledAreas(geometry).length === 0,
    'caption-without-number': blocks.some(
      (block) =>
        block.kind === 'caption' &&
        !tokensIn(wordsOf([block]))
          .slice(0, 4)
          .some(isPrintedNumber),
    ),
    'mirrored-table': language.rightToLeft && tables.some((table) => isMirrored(table.rows, placed)),
  };
  return (Object.keys(raised) as Flag[]).filter((flag) => raised[flag]);
}
