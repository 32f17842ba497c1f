import type { Schedule } from '../domain/schedule.ts';
import type { ImportSettings } from '../domain/import-settings.ts';
import { mergeImported } from '../domain/imported.ts';
import type { InputFile } from './input-file.ts';
import { scheduleFromTable } from './table/schedule-table.ts';
import { readTables } from './table/read-tables.ts';

export async function importSchedule(files: readonly InputFile[], settings: ImportSettings): Promise<Schedule> {
  const parts: Schedule[] = [];
  for (const file of files) for (const table of await readTables(file)) parts.push(scheduleFromTable(table, settings));
  return { ...mergeImported(parts), sections: parts.flatMap((part) => part.sections) };
}
