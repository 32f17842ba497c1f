import { parseCourseCode } from '../../domain/course-code.ts';
import { known } from '../../domain/field.ts';
import { InputError } from '../../domain/input-error.ts';
import type { Section } from '../../domain/schedule.ts';
import type { Evidence } from '../../domain/source.ts';
import { parseGrading, parseMode, parseRestriction } from '../values/codes.ts';
import { parseCourseList } from '../values/course-list.ts';
import { parseCredits } from '../values/credits.ts';
import type { Panel } from './panels.ts';

const COLUMNS = '# CRN Course Sec Cr Grading Mode Restriction Repeat Cross-list Minutes Note';

const parseAmount = (text: string): number | undefined =>
  /^(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?$/.test(text) ? Number(text.replaceAll(',', '')) : undefined;

function readRow(source: Evidence, place: number): { section: Section; note: Evidence } {
  const cell = /(?<![+,]\s*)\s+|$/g;
  let next = 0;

  function take<T>(column: string, expected: string, parse: (text: string) => T | undefined): T {
    if (next >= source.quote.length) throw new InputError(`the row is cut off before its ${column} column`, source);
    let text = '';
    // A course code may hold a space, and no other cell that is all letters is followed by one.
    do {
      cell.lastIndex = next;
      const gap = cell.exec(source.quote);
      text += `${text && ' '}${source.quote.slice(next, gap?.index)}`;
      next = gap ? gap.index + gap[0].length : source.quote.length;
    } while (/^C(?:ourse|ross)/.test(column) && /(?:^|[+,])\s*[a-z&]+$/i.test(text) && next < source.quote.length);
    const value = parse(text);
    if (value === undefined) throw new InputError(`${column} is "${text}", but should be ${expected}`, source);
    return value;
  }

  take('#', `${place}`, (text) => (Number(text) === place ? place : undefined));
  const section: Section = {
    crn: take('CRN', 'a number', (text) => (/^\d+$/.test(text) ? text : undefined)),
    course: take('Course', 'a course code', parseCourseCode),
    number: take('Sec', 'a section number', (text) => text),
    credits: known(take('Cr', 'a number of credits', parseCredits)),
    grading: known(take('Grading', 'LETTER, PASSFAIL or SATIS', parseGrading)),
    mode: known(take('Mode', 'IN-PERSON, HYBRID, ONLINE-SYNC or ONLINE-ASYNC', parseMode)),
    restriction: known(take('Restriction', 'NONE, ADVISORY, HARD, HARD-CONSENT or COREQ', parseRestriction)),
    repeatCredits: known(take('Repeat', 'a number of credits', parseAmount)),
    crosslist: known(
      take('Cross-list', '"-" or course codes joined by "+"', (text) =>
        /^[-–—]$/.test(text) ? [] : parseCourseList(text),
      ),
    ),
    minutes: known(take('Minutes', 'a number', parseAmount)),
    title: '',
    cancelled: false,
    source,
  };
  return { section, note: { ...source, quote: source.quote.slice(next) } };
}

export function readSections({ heading, rows: [header, ...rows] }: Panel): { sections: Section[]; notes: Evidence[] } {
  if (header?.quote.replace(/\s+/g, ' ').toLowerCase() !== COLUMNS.toLowerCase()) {
    throw new InputError(`the sections should start with the header "${COLUMNS}"`, header ?? heading);
  }
  if (rows.length === 0) throw new InputError('the packet has no sections', header);
  const read = rows.map((row, index) => readRow(row, index + 1));
  return {
    sections: read.map(({ section }) => section),
    notes: read.map(({ note }) => note).filter((note) => note.quote),
  };
}
