import { InputError } from '../../domain/input-error.ts';
import type { Document } from '../documents/document.ts';
import { readDelimited } from './delimited.ts';
import { readJsonLines } from './json-lines.ts';
import type { Table } from './table.ts';

/** The tables in a file, whose format is known by its content. */
export function readTables(document: Document): Promise<Table[]> {
  if (!('text' in document)) throw new InputError('this is not a table', { file: document.name });
  const { kind, text, name } = document;
  return Promise.resolve([kind.startsWith('json') ? readJsonLines(text, name) : readDelimited(text, name)]);
}
