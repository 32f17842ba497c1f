import { textOf, type InputFile } from '../input-file.ts';
import { readDelimited } from './delimited.ts';
import { readJsonLines } from './json-lines.ts';
import type { Table } from './table.ts';

/** The tables in a file, whose format is known by its content. */
export function readTables(file: InputFile): Promise<Table[]> {
  const text = textOf(file);
  return Promise.resolve([/^\s*\{/.test(text) ? readJsonLines(text, file.name) : readDelimited(text, file.name)]);
}
