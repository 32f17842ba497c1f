import { documentOf, type Document } from '../documents/document.ts';
import { InputError } from '../../domain/input-error.ts';
import type { InputFile } from '../input-file.ts';
import { readDelimited } from './delimited.ts';
import { readJsonLines } from './json-lines.ts';
import type { Table } from './table.ts';

/** The tables in a file, whose format is known by its content. */
export function readTables(file: InputFile | Document): Promise<Table[]> {
  const document = 'kind' in file ? file : documentOf(file);
  if (!('text' in document)) throw new InputError('this is not a table', { file: file.name });
  const { kind, text, name } = document;
  return Promise.resolve([kind.startsWith('json') ? readJsonLines(text, name) : readDelimited(text, name)]);
}
