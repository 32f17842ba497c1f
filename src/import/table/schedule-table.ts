import { parseCourseCode } from '../../domain/course-code.ts';
import { BLANK, known, unclear, type Field } from '../../domain/field.ts';
import type { ImportSettings } from '../../domain/import-settings.ts';
import type { UnreadableRow } from '../../domain/imported.ts';
import { InputError } from '../../domain/input-error.ts';
import type { Meeting, Schedule, Section } from '../../domain/schedule.ts';
import { parseGrading, parseMode, parseRestriction } from '../values/codes.ts';
import { parseCourseList } from '../values/course-list.ts';
import { parseCredits } from '../values/credits.ts';
import { parseDate } from '../values/dates.ts';
import { parseDays } from '../values/days.ts';
import { parseEnforcedRequisites } from '../values/enforced-requisites.ts';
import { parseTime } from '../values/times.ts';
import { findHeader } from './header.ts';
import type { Row, Table } from './table.ts';
import { SCHEDULE_COLUMNS, type ScheduleField } from './vocabulary.ts';

type Cells = (field: ScheduleField) => string | undefined;

const parseAmount = (text: string): number | undefined => (/^\d+(?:\.\d+)?$/.test(text) ? Number(text) : undefined);

function readMeeting(cell: Cells): Meeting {
  let fault: string | undefined;
  function read<T>(field: ScheduleField, parse: (text: string) => T | undefined): T | undefined {
    const text = cell(field);
    if (!text || /^(?:tb[ad]|arr(?:anged)?|n\/a|0?0:00)$/i.test(text)) return undefined;
    const value = parse(text);
    if (value === undefined) fault = `"${text}" could not be read`;
    return value;
  }
  const [days = null, start = null, end = null] = [
    read('days', parseDays),
    read('start', parseTime),
    read('end', parseTime),
  ];
  if (start !== null && end !== null && end < start) fault = 'it ends before it starts';
  const [firstDate, lastDate] = [read('startDate', parseDate), read('endDate', parseDate)];
  return { days, start, end, firstDate, lastDate, type: cell('type') || undefined, fault };
}

function readSection(course: string, row: Row, cell: Cells, { codes }: ImportSettings): Section {
  function field<T>(name: ScheduleField, what: string, parse: (text: string) => T | undefined): Field<T> | undefined {
    const text = cell(name);
    if (!text) return text === undefined ? undefined : BLANK;
    const value = parse(text);
    return value === undefined ? unclear(text, `is not ${what}`) : known(value);
  }
  return {
    term: cell('term') || undefined,
    partOfTerm: cell('partOfTerm') || undefined,
    crn: cell('crn') || undefined,
    course,
    number: cell('section') ?? '',
    title: cell('title') ?? '',
    type: cell('type') || undefined,
    cancelled: /^cancel/i.test(cell('status') ?? ''),
    source: { ...row.from, quote: row.text },
    credits: field('credits', 'a number of credits', parseCredits),
    minutes: field('minutes', 'a number of minutes', parseAmount),
    grading: field('grading', 'a known grading basis', (text) => parseGrading(text, codes.grading)),
    mode: field('mode', 'a known delivery mode', (text) => parseMode(text, codes.mode)),
    restriction: field('restriction', 'a known restriction', (text) => parseRestriction(text, codes.restriction)),
    prerequisites: field('prerequisites', 'an expression over courses', parseEnforcedRequisites),
    corequisites: field('corequisites', 'an expression over courses', parseEnforcedRequisites),
    repeatCredits: field('repeatCredits', 'a number of credits', parseAmount),
    repeatCount: field('repeatCount', 'a number', parseAmount),
    studentRestriction: field('studentRestriction', 'text', (text) => text),
    crosslist: field('crosslist', 'a list of courses', parseCourseList),
  };
}

export function scheduleFromTable(table: Table, settings: ImportSettings): Schedule {
  const header = findHeader(table, SCHEDULE_COLUMNS, settings.columns.schedule);
  const has = (field: ScheduleField): boolean => header.columns.has(field);
  if (!(has('course') || (has('subject') && has('number'))) || !(has('crn') || has('section'))) {
    const cause = 'a schedule needs columns for the course and for the CRN or section; is this the catalog?';
    throw new InputError(cause, header.row?.from ?? { file: table.file });
  }
  const sections = new Map<string, Section & { meetings: Meeting[] | undefined }>();
  const unreadable: UnreadableRow[] = [];
  for (const row of header.body) {
    const cell: Cells = (field) => header.cell(row, field);
    const course = parseCourseCode(cell('course') ?? `${cell('subject') ?? ''} ${cell('number') ?? ''}`);
    if (!course || row.fault) {
      const reason = row.fault ?? 'it names no course';
      unreadable.push({
        source: { ...row.from, quote: row.text },
        reason,
        term: cell('term'),
        subject: cell('subject'),
      });
      continue;
    }
    const key = `${cell('term') ?? ''}\n${cell('crn') || `${course} ${cell('section') ?? ''}`}`;
    const section = sections.get(key) ?? {
      ...readSection(course, row, cell, settings),
      meetings: has('days') ? [] : undefined,
    };
    sections.set(key, section);
    section.meetings?.push(readMeeting(cell));
  }
  return { sections: [...sections.values()], unreadable, notices: [], layouts: [header.layout] };
}
