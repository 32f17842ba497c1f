import type { ImportSettings } from '../../domain/import-settings.ts';
import { splitPatterns } from '../sections/meeting-pattern.ts';
import { DAY_FIELDS, isDayTicked } from '../sections/section-row.ts';
import { isUnscheduled, parseFlag } from '../values/blank.ts';
import { parseGrading, parseMode } from '../values/codes.ts';
import { parseCourseList } from '../values/course-list.ts';
import { isDate, splitDates } from '../values/dates.ts';
import { mayBeDays } from '../values/days.ts';
import { parseSectionLabel, wholeFigures } from '../values/section-label.ts';
import { parseTime, splitTimes } from '../values/times.ts';
import { correctAmPm, hasStrayAmPm } from './am-pm-columns.ts';
import { SHARED_TESTS } from './cell-tests.ts';
import { correctBounds } from './credit-bounds.ts';
import { correctDays } from './day-columns.ts';
import { loneCell, type Block } from './header.ts';
import { correctNumbers, isNumberHeading } from './number-columns.ts';
import { correctRivals } from './rival-columns.ts';
import { correctSuffix } from './suffix-column.ts';
import type { Side } from './understood.ts';
import { SCHEDULE_COLUMNS, squeeze, type ScheduleField } from './vocabulary.ts';

const firstLine = (test: (text: string) => unknown) => (text: string) => test(text.split('\n', 1)[0]?.trim() ?? '');
const orUnscheduled = (test: (text: string) => unknown) =>
  firstLine((text) => (isUnscheduled(text) ? null : test(text)));

const isTime = (text: string): boolean => parseTime(text) !== undefined;
const isDateCell = firstLine(
  (text) => isDate(text) && (!isTime(text) || /0:00(?::00)?(?:\.0+)?Z?$|12:00(?::00)? ?AM$/i.test(text)),
);

function isPatternCell(text: string): boolean | null {
  if (isUnscheduled(text)) return null;
  return splitPatterns(text).every(({ fault, days, start }) => !fault && Boolean(days) === Boolean(start));
}

export const REPEATED_FIELDS = ['meetings', 'days', 'startDate', 'endDate', 'dates', 'start', 'end', 'time'] as const;

function lack({ fields, header, body }: Block<ScheduleField>): string | undefined {
  const has = (field: ScheduleField): boolean => fields.includes(field);
  const headsGroups = (): boolean => parseSectionLabel((body[0] && loneCell(body[0])) ?? '') !== undefined;
  if (!(has('sectionName') || has('course') || (has('subject') && has('number')) || headsGroups())) {
    const crns = header.cells[fields.indexOf('crn')]?.trim() ?? '';
    const cause = `, since "${crns}" holds another number for each section, as a column of CRNs does`;
    return `no column names the course${isNumberHeading(crns) ? cause : ''}`;
  }
  if (hasStrayAmPm({ fields, header, body })) return 'it is not clear which times the columns of AM and PM belong to';
  if (has('sectionName') || has('crn') || has('section')) return undefined;
  const labels = body.map(({ cells }) => parseSectionLabel(cells[fields.indexOf('course')]?.trim() ?? ''));
  const sectioned = labels.filter((label) => label?.section ?? (label && / \d+\.\d{2,3}$/.test(label.course)));
  return sectioned.length * 2 > labels.filter(Boolean).length
    ? undefined
    : 'no column gives the CRN or the section number';
}

export function scheduleSide({ columns, codes }: ImportSettings): Side<ScheduleField> {
  return {
    name: 'schedule',
    vocabulary: SCHEDULE_COLUMNS,
    mapped: columns.schedule,
    lack,
    repeated: REPEATED_FIELDS,
    correctors: [correctNumbers, correctSuffix, correctDays, correctRivals, correctBounds, correctAmPm],
    isSwapped: (block) =>
      lack(block) !== undefined &&
      !block.fields.some((field) => field && ['crn', 'section', 'days', 'meetings', 'start', 'time'].includes(field)) &&
      block.header.cells.some((heading) => /descr|^text$/.test(squeeze(heading))),
    fits: {
      ...SHARED_TESTS,
      ...Object.fromEntries(DAY_FIELDS.map((field) => [field, firstLine((text) => isDayTicked(text) !== undefined)])),
      year: (text) => /^(?:19|20)\d\d\b/.test(text),
      crn: (text) => /^\d{4,}$/.test(wholeFigures(text)),
      sectionName: (text) => parseSectionLabel(text)?.section,
      course: parseSectionLabel,
      title: (text) => text.length <= 120,
      type: (text) => /^(?:lec|lab|sem|dis|rec|ind|stu|pra|int|cli|le$|la$)/i.test(text),
      cancelled: (text) => parseFlag(text) !== undefined,
      meetings: isPatternCell,
      days: orUnscheduled(mayBeDays),
      start: orUnscheduled(isTime),
      end: orUnscheduled(isTime),
      time: orUnscheduled((text) => /:|\d{3}|[ap]/i.test(text) && splitTimes(text)?.every(isTime)),
      startDate: isDateCell,
      endDate: isDateCell,
      dates: firstLine(splitDates),
      // Below this, the minutes are those of a meeting or a week, and not of the term.
      minutes: (text) => Number(text) === 0 || Number(text) >= 500,
      grading: (text) => parseGrading(text, codes.grading),
      mode: (text) => parseMode(text, codes.mode),
      crosslistGroup: (text) =>
        /^(?:[A-Z\d]{1,6}|\d{4,6}(?:[,; ]+\d{4,6})+)$/i.test(text) &&
        !/^(?:y|n|yes|no|true|false|[a-z]{2,}(?:\d{3,}[a-z]?|\d[a-z]\d\d))$/i.test(text),
      crosslist: parseCourseList,
      link: (text) => text.length <= 4,
    },
  };
}
