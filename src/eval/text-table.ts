import { formatNumber } from '../domain/wording.ts';
import type { Share } from './statistics.ts';

type Cell = string | number;

/** Catalog text on one line, with nothing in it that a terminal would obey. */
export function oneLine(text: string, longest = 300): string {
  const plain = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return plain.length > longest ? `${plain.slice(0, longest - 1)}…` : plain;
}

/** A column whose body is all figures is set flush right. */
export function table(header: readonly string[], body: readonly (readonly Cell[])[]): string {
  const rows = [header, ...body].map((row) =>
    row.map((cell) => (typeof cell === 'number' ? formatNumber(cell) : oneLine(cell))),
  );
  const columns = header.map((_, column) => ({
    width: rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
    figures: body.every((row) => /^(?:[<\d(][\d\s.,%/()–<]*|-|)$/.test(`${row[column] ?? ''}`)),
  }));
  const lineOf = (row: readonly string[]): string =>
    columns.map(({ width, figures }, at) => (row[at] ?? '')[figures ? 'padStart' : 'padEnd'](width)).join('  ');
  return rows.map((row) => `${lineOf(row).trimEnd()}\n`).join('');
}

export function percent({ count, of }: Share, digits = 1): string {
  return of === 0 ? '-' : `${((100 * count) / of).toFixed(digits)}%`;
}

/** `92.0% (90.1–93.6)`. */
export function withInterval(value: Share, digits = 1): string {
  const bounds = [value.low, value.high].map((bound) => (100 * bound).toFixed(digits));
  return value.of === 0 ? '-' : `${percent(value, digits)} (${bounds.join('–')})`;
}

export function fraction({ count, of }: Share): string {
  return of === 0 ? '-' : `${formatNumber(count)}/${formatNumber(of)}`;
}
