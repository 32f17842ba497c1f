import { cellsAt, type Correction, type Matched } from './columns.ts';
import type { Row } from './table.ts';
import { squeeze } from './vocabulary.ts';

const SUFFIX = /^(?:course|crse|crs|catalog|cat|number|num)?(?:suffix|sfx|suf)$/;
const LETTERS = /^[A-Z]{1,3}\d?$/i;

/** The `L` of `BIOL 101L` may have a column of its own, straight after the number's. Both are then the number. */
export function correctSuffix({ fields, header, body }: Matched<string>): Correction<'number'>[] {
  const number = fields.indexOf('number');
  if (number < 0 || fields[number + 1] || !SUFFIX.test(squeeze(header.cells[number + 1] ?? ''))) return [];
  const cells = cellsAt(number + 1, body);
  const filled = cells.filter(Boolean);
  // Where every section has one and none has a number, it is the section's.
  const namesSections = fields.includes('crn') && !fields.includes('section') && filled.length === cells.length;
  const isSuffix = !namesSections && filled.filter((cell) => LETTERS.test(cell)).length * 2 >= filled.length;
  return isSuffix ? [number, number + 1].map((index) => ({ index, field: 'number' })) : [];
}

export function withSuffixes({ fields, header, body }: Matched<string>): readonly Row[] {
  const number = fields.indexOf('number');
  if (number < 0 || fields[number + 1] !== 'number' || !SUFFIX.test(squeeze(header.cells[number + 1] ?? '')))
    return body;
  return body.map((row) => {
    const [figures = '', suffix = ''] = row.cells.slice(number, number + 2).map((cell) => cell.trim());
    return LETTERS.test(suffix) && /\d$/.test(figures)
      ? { ...row, cells: row.cells.with(number, figures + suffix) }
      : row;
  });
}
