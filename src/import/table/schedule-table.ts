import type { ImportSettings } from '../../domain/import-settings.ts';
import type { UnreadableRow } from '../../domain/imported.ts';
import type { Schedule } from '../../domain/schedule.ts';
import { identify } from '../sections/identity.ts';
import { scheduleFromRows } from '../sections/schedule-from-rows.ts';
import { MEETING_FIELDS, type SectionCells, type SectionRow } from '../sections/section-row.ts';
import { parseSectionLabel } from '../values/section-label.ts';
import { termNamedIn } from '../values/terms.ts';
import { cellReader, isFooter, loneCell, type Block } from './header.ts';
import { REPEATED_FIELDS, scheduleSide } from './schedule-columns.ts';
import type { Row, Table } from './table.ts';
import { understoodBlocks } from './understood.ts';
import type { ScheduleField } from './vocabulary.ts';

/** A report may print these once, and leave them blank on the rows that follow. */
const GROUPED_FIELDS = ['subject', 'number', 'course', 'title'] as const;
const PER_MEETING: readonly ScheduleField[] = [...REPEATED_FIELDS, 'amPm', 'endAmPm'];
const HABIT = { rows: 2, share: 0.1 };

const namesCourse = (cells: SectionCells): boolean => Boolean(cells.number || cells.course || cells.sectionName);
const namesSection = (cells: SectionCells): boolean => Boolean(cells.crn || cells.section);

/** Blank means "as above" only where the table makes a habit of it. A lone blank is a slip. */
function habitualBlanks(rows: readonly SectionCells[]): { course: boolean; subject: boolean; term: boolean } {
  const isHabit = (isBlank: (cells: SectionCells) => boolean): boolean =>
    rows.filter((cells) => isBlank(cells) && namesSection(cells)).length >=
    Math.max(HABIT.rows, rows.length * HABIT.share);
  return {
    course: isHabit((cells) => !namesCourse(cells)),
    subject: isHabit((cells) => cells.subject === ''),
    term: isHabit((cells) => cells.term === ''),
  };
}

const isData = (row: Row | undefined): boolean => row !== undefined && loneCell(row) === undefined && !isFooter(row);

/** A row may give several meetings side by side. The second column of a field is the second meeting's, and so on. */
function meetingFields({ fields }: Block<ScheduleField>): Block<ScheduleField>['fields'][] {
  const turns = fields.map((field, index) =>
    field && PER_MEETING.includes(field) ? fields.slice(0, index).filter((other) => other === field).length : 0,
  );
  return Array.from({ length: Math.max(...turns) + 1 }, (_, turn) =>
    fields.map((field, index) => (turns[index] === turn ? field : undefined)),
  );
}

function furtherMeeting(cells: SectionCells, { partOfTerm, startDate, endDate, dates }: SectionCells): SectionCells {
  return cells.startDate || cells.dates ? cells : { ...cells, partOfTerm, startDate, endDate, dates };
}

const givesMeeting = (cells: SectionCells): boolean => MEETING_FIELDS.some((field) => cells[field]);

interface Reading {
  readonly rows: SectionRow[];
  readonly unreadable: UnreadableRow[];
}

function readBlock(block: Block<ScheduleField>, { rows, unreadable }: Reading): void {
  const { table, titles, body } = block;
  const [first = cellReader(block), ...further] = meetingFields(block).map((fields) => cellReader({ fields }));
  const records = body.map(first);
  const habit = habitualBlanks(records.filter((cells, index) => namesCourse(cells) || isData(body[index])));
  let termAbove = termNamedIn([table.sheet, ...titles.map((row) => row.text), table.caption].join('\n'));
  let above: SectionCells = {};
  let heading: SectionCells | undefined;
  let canContinue = false;

  function refuse(row: Row, cells: SectionCells, reason: string): void {
    const subject = cells.subject && /^[A-Z& ]{1,8}$/i.test(cells.subject) ? cells.subject.toUpperCase() : undefined;
    unreadable.push({ source: { ...row.from, quote: row.text }, reason, term: cells.term || undefined, subject });
    canContinue = false;
  }

  /** True where the row is a heading or a remark, and no section. */
  function takeHeading(text: string, cells: SectionCells, next: SectionCells | undefined): boolean {
    const term = termNamedIn(text);
    const label = term === undefined ? parseSectionLabel(text) : undefined;
    termAbove = term ?? termAbove;
    if (label && !cells.title) above = heading = { course: label.course, title: label.title };
    if (/^\d+$/.test(cells.crn ?? '') || MEETING_FIELDS.some((field) => /^\d/.test(cells[field] ?? ''))) return false;
    return (
      !label ||
      !namesCourse(cells) ||
      (next !== undefined && (!namesCourse(next) || identify(next)?.course === label.course))
    );
  }

  body.forEach((row, index) => {
    const cells = records[index] ?? {};
    const lone = row.fault ? undefined : loneCell(row);
    if (isFooter(row) && !(namesSection(cells) && identify(cells))) return;
    if (lone !== undefined && takeHeading(lone, cells, records[index + 1])) return;
    if (habit.term) cells.term ||= above.term;
    if (habit.subject && cells.number) cells.subject ||= above.subject;
    if ((habit.course || heading) && namesSection(cells) && !namesCourse(cells))
      for (const field of GROUPED_FIELDS) cells[field] ||= above[field];
    const { file, sheet, line } = row.from;
    const source = sheet === undefined ? { file, line, quote: row.text } : { file, sheet, line, quote: row.text };
    const identity = identify(cells);

    if (row.fault) refuse(row, cells, row.fault);
    else if (identity) {
      rows.push({ cells, source, identity, termAbove });
      for (const meeting of further.map((read) => read(row)).filter(givesMeeting))
        rows.push({ cells: furtherMeeting(meeting, cells), source });
      [above, canContinue] = [cells, true];
    } else if (namesCourse(cells) || (namesSection(cells) && !(canContinue && cells.crn && cells.crn === above.crn)))
      refuse(row, cells, 'it names no course');
    else if (!givesMeeting(cells)) {
      if (cells.subject && cells.title) refuse(row, cells, 'it names no course');
    } else if (canContinue) rows.push({ cells, source });
    else refuse(row, cells, 'it gives a meeting, and no section stands above it');
  });
}

/** The schedule in a file's tables. */
export function scheduleFromTables(tables: readonly Table[], file: string, settings: ImportSettings): Schedule {
  const { blocks, notices } = understoodBlocks(tables, scheduleSide(settings), file);
  const reading: Reading = { rows: [], unreadable: [] };
  for (const block of blocks) readBlock(block, reading);
  const layouts = [...new Map(blocks.map(({ layout }) => [JSON.stringify(layout), layout])).values()];
  return scheduleFromRows(reading.rows, { file, layouts, notices, unreadable: reading.unreadable }, settings);
}
