import type { Catalog } from '../domain/catalog.ts';
import type { ImportSettings } from '../domain/import-settings.ts';
import { mergeImported } from '../domain/imported.ts';
import { settleSlashedSubjects } from './catalogs/slashed-subjects.ts';
import { documentOf } from './documents/document.ts';
import type { InputFile } from './input-file.ts';
import { catalogFromTables } from './table/catalog-table.ts';
import { readTables } from './table/read-tables.ts';

export async function importCatalog(files: readonly InputFile[], settings: ImportSettings): Promise<Catalog> {
  const parts: Catalog[] = [];
  for (const file of files) parts.push(catalogFromTables(await readTables(documentOf(file)), file.name, settings));
  return { ...mergeImported(parts), entries: settleSlashedSubjects(parts.flatMap((part) => part.entries)) };
}
