import type { Entry } from '../domain/catalog.ts';
import { subjectOf, type CourseCode } from '../domain/course-code.ts';
import type { UnreadableRow } from '../domain/imported.ts';
import { memo } from '../domain/memo.ts';
import { READING_FIELDS } from '../domain/readings.ts';
import { quoteSpan } from '../domain/source.ts';
import type { Context } from './context.ts';
import { figuresOf } from './levels.ts';
import { withOpened, type ResolvedReadings } from './lookup/readings.ts';

/** An entry with words in doubt may say in them what it seems to leave unsaid: `Cross-hsted with`. */
function withoutSilences(readings: ResolvedReadings, { prose }: Entry): ResolvedReadings {
  if (!prose.doubts) return readings;
  const evidence = prose.doubts.flatMap((doubt) => {
    const quoted = quoteSpan(prose, doubt);
    return quoted ? { ...quoted, reader: 'grammar' as const } : [];
  });
  const open = { state: 'open', reason: 'the scan left words of the entry in doubt', evidence };
  const silent = READING_FIELDS.filter((field) => {
    const reading = readings[field];
    return reading.state === 'read' && reading.evidence.length === 0 && !reading.confirmed;
  });
  return { ...readings, ...Object.fromEntries(silent.map((field) => [field, open])) };
}

/** A doubt of no length stands where a whole line may have faded away, and that line may have said anything. */
const mayLackALine = ({ prose }: Entry): boolean => prose.doubts?.some(({ start, end }) => start === end) ?? false;

function withoutPartialReadings(readings: ResolvedReadings, entry: Entry): ResolvedReadings {
  const reason = 'the scan may have lost a line of the entry at the foot or head of a column';
  return withOpened(readings, reason, (_, field) => [entry, readings.borrowed?.[field] ?? entry].some(mayLackALine));
}

/** The context in which a finding must hold too, so that none rests on the silence of a doubtful scan. */
export function waryOfScans(context: Context): Context {
  const readingsOf = (entry: Entry): ResolvedReadings =>
    withoutSilences(withoutPartialReadings(context.readingsOf(entry), entry), entry);
  return { ...context, readingsOf: memo(readingsOf) };
}

/** True where the course's entry would stand just where this part of a page could not be read. */
export function mayHide({ between }: UnreadableRow, course: CourseCode): boolean {
  const [after, before] = [between?.after, between?.before].map((code) =>
    code !== undefined && subjectOf(code) === subjectOf(course) ? figuresOf(code) : undefined,
  );
  if (after === undefined && before === undefined) return false;
  const [least, most] = [after ?? -Infinity, before ?? Infinity];
  // Where the entries are out of order, any may be missing.
  return least > most || (least <= figuresOf(course) && figuresOf(course) <= most);
}
