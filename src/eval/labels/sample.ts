import { Random } from '../random.ts';
import type { LabelRow } from './label-file.ts';

/** The same rows each time, in the file's order. A smaller sample lies within a larger one. */
export function sampleOf(rows: readonly LabelRow[], size: number | undefined): LabelRow[] {
  const drawn = new Set(new Random(1).shuffled(rows).slice(0, size));
  return rows.filter((row) => drawn.has(row));
}
