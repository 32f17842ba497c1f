import { groupBy } from '../domain/group-by.ts';
import type { ImportSettings } from '../domain/import-settings.ts';
import { mergeImported, type InputNotice } from '../domain/imported.ts';
import type { RunControls } from '../domain/progress.ts';
import type { Schedule, Section } from '../domain/schedule.ts';
import { count, formatNumber } from '../domain/wording.ts';
import { documentOf } from './documents/document.ts';
import type { InputFile } from './input-file.ts';
import type { SchedulePart } from './schedules/listing.ts';
import { systemOf } from './systems.ts';
import { readTables } from './table/read-tables.ts';
import { scheduleFromTables } from './table/schedule-table.ts';
import { swappedError } from './table/understood.ts';

async function readFile(file: InputFile, settings: ImportSettings): Promise<SchedulePart> {
  const document = documentOf(file);
  const system = systemOf(document);
  if (system?.side === 'catalog') throw swappedError('schedule', { file: file.name });
  if (system && 'text' in document)
    return (await import('./schedules/listing.ts')).readListing(system.name, document, settings);
  return scheduleFromTables(await readTables(document, 'schedule'), file.name, settings);
}

/** Pages of one search state the same total, so it is met when they are all given. */
function partialExports(parts: readonly SchedulePart[]): InputNotice[] {
  const paged = groupBy(
    parts.filter(({ total }) => total),
    ({ total, sections }) => `${total?.sections ?? total?.pages ?? ''} ${sections[0]?.term ?? ''}`,
  );
  return [...paged.values()].flatMap((pages) => {
    const { total: { sections = 0, pages: pageCount = 0 } = {}, layouts } = pages[0];
    const held = withoutOverlap(pages).length + pages.flatMap((page) => page.unreadable).length;
    if (held >= sections && pages.length >= pageCount) return [];
    const share =
      sections > 0
        ? `${formatNumber(held)} of the ${count(sections, 'section')}`
        : `${pages.length} of the ${count(pageCount, 'page')}`;
    const message = `The schedule holds ${share} that its search found. Export the other pages, and give them all.`;
    return [{ notice: 'PARTIAL-EXPORT', message, position: { file: layouts[0]?.file ?? '' } }];
  });
}

/** A section that two files both hold, as overlapping pages do, counts once. */
function withoutOverlap(parts: readonly Schedule[]): readonly Section[] {
  if (parts.length === 1) return parts[0]?.sections ?? [];
  const seen = new Set<string>();
  return parts.flatMap(({ sections }) =>
    sections.filter(
      (section) =>
        section.crn === undefined || seen.size < seen.add(JSON.stringify({ ...section, source: undefined })).size,
    ),
  );
}

/** Each file's format is known by its content. */
export async function importSchedule(
  files: readonly InputFile[],
  settings: ImportSettings,
  controls: RunControls = {},
): Promise<Schedule> {
  const parts: SchedulePart[] = [];
  for (const file of files) {
    controls.signal?.throwIfAborted();
    if (files.length > 1)
      controls.onProgress?.({ step: 'Reading the schedule', done: parts.length, total: files.length });
    parts.push(await readFile(file, settings));
  }
  const { notices, ...imported } = mergeImported(parts);
  return { ...imported, notices: [...partialExports(parts), ...notices], sections: withoutOverlap(parts) };
}
