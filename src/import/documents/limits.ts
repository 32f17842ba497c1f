import { InputError } from '../../domain/input-error.ts';
import type { Position } from '../../domain/source.ts';
import { formatNumber } from '../../domain/wording.ts';

const MB = 2 ** 20;

/** Each is well above real use, and is stated in docs/limits.md. */
const LIMITS = {
  rows: { most: 1_000_000, unit: 'rows' },
  columns: { most: 1000, unit: 'columns' },
  cells: { most: 30_000_000, unit: 'cells' },
  nesting: { most: 500, unit: 'levels of nesting' },
  elements: { most: 2_000_000, unit: 'elements' },
  markup: { most: 64, unit: 'MB of HTML or XML', scale: MB },
  unpacked: { most: 256, unit: 'MB once unpacked', scale: MB },
} as const;

export type Limit = keyof typeof LIMITS;

/** Sizes are in bytes. */
export function limitOf(name: Limit): number {
  const limit = LIMITS[name];
  return limit.most * ('scale' in limit ? limit.scale : 1);
}

export function refuseBeyond(name: Limit, amount: number, position: Position): void {
  if (amount <= limitOf(name)) return;
  const { most, unit } = LIMITS[name];
  throw new InputError(`the file goes beyond the limit of ${formatNumber(most)} ${unit}`, position);
}

/** Counts start tags, comments and spanned cells in the text itself, since a parser runs out of memory before it can count them. */
export function refuseHugeMarkup(text: string, position: Position): void {
  refuseBeyond('markup', text.length, position);
  const start = /<[^\s/]/g;
  for (let count = 1; start.test(text); count++) refuseBeyond('elements', count, position);
  let spanned = 0;
  for (const [, width] of text.matchAll(/\bcolspan=["']?(\d+)/gi))
    refuseBeyond('cells', (spanned += Math.min(Number(width), limitOf('columns'))), position);
}
