import ICAL from 'ical.js';
import type { DateRange } from '../../domain/calendar.ts';
import { InputError } from '../../domain/input-error.ts';
import type { Position } from '../../domain/source.ts';

const MOST_OCCURRENCES = 400;
const LAST_YEAR = 2100;
const WHOLE_DAY_SECONDS = 23 * 3600;
/** An academic calendar also marks days on which classes do meet. */
const NOT_A_HOLIDAY =
  /\b(?:begins?|starts?|ends?|first day|last day|deadline|due|opens?|resumes?)\b|^(?:\w+ )?(?:term|semester|quarter)(?: \d+)?$/i;
const SURELY_A_HOLIDAY = /\b(?:break|closed|holidays?|no class(?:es)?|recess|vacation)\b/i;

const dayOf = (time: ICAL.Time): string => time.toString().slice(0, 10);

/** An event's end is the moment after its last. */
function rangeOf(start: ICAL.Time, duration: ICAL.Duration): DateRange {
  const end = start.clone();
  end.addDuration(duration);
  if (end.compare(start) > 0) end.adjust(end.isDate ? -1 : 0, 0, 0, end.isDate ? 0 : -1);
  return { start: dayOf(start), end: dayOf(end) };
}

/** The library searches without end for a daily or monthly date that never comes, such as 30 February. */
function isPlain({ freq, parts }: ICAL.Recur): boolean {
  return (
    freq === 'YEARLY' ||
    (['DAILY', 'WEEKLY'].includes(freq) && Object.keys(parts).every((part) => part === 'BYDAY' && freq === 'WEEKLY'))
  );
}

function occurrencesOf(event: ICAL.Event, at: Position): DateRange[] {
  if (!event.isRecurring()) return [rangeOf(event.startDate, event.duration)];
  if (!event.component.getAllProperties('rrule').every((rule) => isPlain(rule.getFirstValue() as ICAL.Recur)))
    throw new InputError(`"${event.summary}" repeats in a way that catalint does not read; list its dates`, at);
  const ranges: DateRange[] = [];
  const starts = event.iterator();
  for (
    let start: ICAL.Time | undefined = starts.next();
    start && start.year <= LAST_YEAR;
    start = starts.next() as ICAL.Time | undefined
  ) {
    if (ranges.push(rangeOf(start, event.duration)) === MOST_OCCURRENCES) break;
  }
  return ranges;
}

function holidaysOf(component: ICAL.Component, wanted: readonly string[] | undefined, at: Position): DateRange[] {
  const event = new ICAL.Event(component, { exceptions: [] });
  const name = String(component.getFirstPropertyValue('summary') ?? '');
  if (!component.hasProperty('dtstart')) throw new InputError(`"${name}" has no date`, at);
  if (component.getFirstPropertyValue('status') === 'CANCELLED') return [];
  if (!event.startDate.isDate && event.duration.toSeconds() < WHOLE_DAY_SECONDS) return [];
  if (wanted && !wanted.some((word) => name.toLowerCase().includes(word.toLowerCase()))) return [];
  if (!wanted && NOT_A_HOLIDAY.test(name) && !SURELY_A_HOLIDAY.test(name))
    throw new InputError(
      `"${name}" does not look like a holiday; name those that are under calendar.holidayEvents`,
      at,
    );
  return occurrencesOf(event, at);
}

/** The all-day events of an iCalendar text. `wanted` keeps only those with one of its words in their name. */
export function readHolidays(text: string, wanted: readonly string[] | undefined, from: Position): DateRange[] {
  const lines = text.split('\n').flatMap((line, index) => (/^BEGIN:VEVENT/i.test(line) ? [index + 1] : []));
  let at = from;
  try {
    const events = ICAL.Component.fromString(text.trim()).getAllSubcomponents('vevent');
    const holidays = events.flatMap((event, index) => {
      at = from.line === undefined ? { ...from, line: lines[index] } : from;
      return holidaysOf(event, wanted, at);
    });
    if (holidays.length === 0) throw new InputError('the calendar has no all-day event to take as a holiday', from);
    return holidays;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`this is not valid iCalendar: ${error instanceof Error ? error.message : String(error)}`, at);
  }
}
