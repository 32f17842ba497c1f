import type { Position } from '../../domain/source.ts';

export interface Row {
  readonly cells: readonly string[];
  readonly from: Position;
  /** The row as the file has it, for quoting. */
  readonly text: string;
  /** Why the row can't be trusted, such as a quotation mark that never closes. */
  readonly fault?: string | undefined;
}

/** Rows of text, as every tabular format yields them. */
export interface Table {
  readonly file: string;
  readonly format: string;
  readonly rows: readonly Row[];
  /** True where a line break in a cell is one in the file too. */
  readonly keepsLines: boolean;
}
