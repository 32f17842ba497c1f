import type { Position } from '../../domain/source.ts';

export interface Row {
  readonly cells: readonly string[];
  readonly from: Position;
  /** The row as the file has it, for quoting. */
  readonly text: string;
  /** Why the row can't be trusted, such as a quotation mark that never closes. */
  readonly fault?: string | undefined;
}

/** Rows of text, as every tabular format yields them. Empty rows are left out. */
export interface Table {
  readonly file: string;
  readonly format: string;
  readonly sheet?: string | undefined;
  /** Text that stands outside the rows, such as a page's title. */
  readonly caption?: string | undefined;
  readonly rows: readonly Row[];
  /** True for delimited text, where a line break in a cell is one in the file, and a stray separator shifts cells. */
  readonly delimited?: boolean;
  /** True where the first row is known to be the header, as the keys of records are. */
  readonly keyed?: boolean;
  /** A sheet that its author hid. */
  readonly hidden?: boolean;
}

export const hasText = (cell: string): boolean => cell !== '' && cell.trim() !== '';
