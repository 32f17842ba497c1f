import type { Schedule } from '../domain/schedule.ts';
import type { ImportSettings } from '../domain/import-settings.ts';
import { mergeImported } from '../domain/imported.ts';
import { documentOf } from './documents/document.ts';
import type { InputFile } from './input-file.ts';
import { scheduleFromTables } from './table/schedule-table.ts';
import { readTables } from './table/read-tables.ts';

export async function importSchedule(files: readonly InputFile[], settings: ImportSettings): Promise<Schedule> {
  const parts: Schedule[] = [];
  for (const file of files) parts.push(scheduleFromTables(await readTables(documentOf(file)), file.name, settings));
  return { ...mergeImported(parts), sections: parts.flatMap((part) => part.sections) };
}
