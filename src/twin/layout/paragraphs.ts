import { median, quantile } from '../../domain/quantile.ts';
import { best, boxAround, widthOf } from '../box.ts';
import { tokensIn, type Language } from '../language.ts';
import { textOf, type Block } from '../text.ts';
import { lineOf, type Segment } from './segment.ts';

/** The type of a page's running text. */
export interface BodyType {
  readonly size: number;
  readonly weight: number;
}

type Row = readonly Segment[];

const LONGEST_HEADING = 3;

export function bodyTypeOf(segments: readonly Segment[]): BodyType {
  const byWord = segments.flatMap((segment) => segment.words.map(() => segment));
  return {
    size: median(byWord.map(({ size }) => size)),
    weight: quantile(
      byWord.map(({ weight }) => weight),
      0.35,
    ),
  };
}

/** 0 for running text. Level 1 is the book's title, and level 2 a chapter's. */
function headingLevel(row: Row, body: BodyType, rightToLeft: boolean): number {
  const main = best(row, widthOf);
  if (!main || !tokensIn(main.words.filter((word) => !word.doubt)).some((token) => /\p{L}{2}/u.test(token))) return 0;
  // The heights of Arabic lines differ more, with their tall letters and vowel marks.
  if (main.size >= (rightToLeft ? 1.5 : 1.3) * body.size) return 3;
  return main.weight >= 1.3 * body.weight && main.size >= 0.9 * body.size ? 4 : 0;
}

/** Parts the rows of one column at extra space, at a change of type, and at an indent after a short line. */
export function paragraphsOf(rows: readonly Row[], body: BodyType, language: Language): Block[] {
  const column = boxAround(rows.flat());
  const outlined = rows.map((row) => {
    const { left, right, bottom } = boxAround(row);
    const margins = [left - column.left, column.right - right];
    const [indent = 0, rest = 0] = language.rightToLeft ? margins.reverse() : margins;
    return { row, bottom, indent, rest, level: headingLevel(row, body, language.rightToLeft) };
  });
  const steps = outlined.slice(1).map(({ bottom }, index) => bottom - (outlined[index]?.bottom ?? 0));
  const pitch = Math.min(quantile(steps, 0.3), 3 * body.size);
  // Tall letters happen in any line. A heading also has space above it, or goes on with one that has.
  const measured: typeof outlined = [];
  for (const line of outlined) {
    const above = measured.at(-1);
    const apart = !above || above.level > 0 || line.bottom - above.bottom > 1.2 * pitch;
    measured.push(apart || line.level === 4 ? line : { ...line, level: 0 });
  }
  const groups: (typeof measured)[] = [];
  measured.forEach((line, index) => {
    const above = measured[index - 1];
    const continues =
      above !== undefined &&
      (above.level === line.level || /\p{Ll}-$/u.test(textOf(lineOf(above.row).words))) &&
      line.bottom - above.bottom <= 1.3 * pitch * (line.level === 3 ? 1.5 : 1) &&
      !(
        line.indent - above.indent > 0.6 * body.size &&
        above.rest > body.size &&
        /[.!?:؟”"]$/.test(textOf(lineOf(above.row).words))
      );
    if (continues) groups.at(-1)?.push(line);
    else groups.push([line]);
  });
  return groups.map((group): Block => {
    const lines = group.map(({ row }) => lineOf(row));
    const level = group[0]?.level ?? 0;
    if (lines.length > LONGEST_HEADING) return { kind: 'paragraph', lines };
    if (language.captionStart.test(textOf(lines[0]?.words ?? []))) return { kind: 'caption', lines };
    return level > 0 ? { kind: 'heading', level, lines } : { kind: 'paragraph', lines };
  });
}
