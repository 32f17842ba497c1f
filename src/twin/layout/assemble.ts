import { holdsMiddleOf, middleY, touches, widthOf, type Box } from '../box.ts';
import type { PreparedPage } from '../image/prepare.ts';
import type { Language } from '../language.ts';
import type { Read } from '../readers/reader.ts';
import type { Block } from '../text.ts';
import { findColumns } from './columns.ts';
import { bodyTypeOf, paragraphsOf } from './paragraphs.ts';
import { lineOf, PROSE_WIDTH, rowsOf, segmentsOf, type Segment } from './segment.ts';
import { findTables } from './tables.ts';

/** A table or a figure, which takes its place in a column whole. */
interface Insert extends Box {
  readonly block: Block;
}

/** A drawing around this many lines of running text is their frame. */
const FRAMED_LINES = 3;

/** Finds the tables, figures, columns, headings and paragraphs of a read. A model's read has them already. */
export function assemble(read: Read, page: PreparedPage, language: Language): readonly Block[] {
  if ('blocks' in read) return read.blocks;
  const { geometry } = page;
  const { rightToLeft } = language;
  const segments = segmentsOf(read, page, rightToLeft);
  const free = new Set(segments);
  const inserts: Insert[] = [];
  for (const table of findTables(segments, geometry, rightToLeft)) {
    inserts.push({ ...table.box, block: table.block });
    for (const segment of table.segments) free.delete(segment);
  }
  for (const box of geometry.figures) {
    const labels = [...free].filter((segment) => holdsMiddleOf(box, segment));
    const prose = labels.filter((label) => widthOf(label) >= PROSE_WIDTH * geometry.textHeight);
    if (prose.length >= FRAMED_LINES || inserts.some((insert) => touches(insert, box))) continue;
    const lines = rowsOf(labels, rightToLeft).flatMap((row) => row.map((label) => lineOf([label])));
    inserts.push({ ...box, block: { kind: 'figure', box, lines } });
    for (const label of labels) free.delete(label);
  }

  const body = bodyTypeOf(segments);
  const columns = findColumns<Segment | Insert>([...free, ...inserts], { unit: geometry.textHeight, rightToLeft });
  return columns.flatMap((column) => {
    const blocks: Block[] = [];
    let text: Segment[] = [];
    const endText = (): void => {
      blocks.push(...paragraphsOf(rowsOf(text, rightToLeft), body, language));
      text = [];
    };
    for (const item of column.toSorted((a, b) => middleY(a) - middleY(b))) {
      if ('block' in item) {
        endText();
        blocks.push(item.block);
      } else text.push(item);
    }
    endText();
    return blocks;
  });
}
