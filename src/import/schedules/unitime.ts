import { childrenNamed, type XmlElement } from '../documents/xml.ts';
import type { SectionCells } from '../sections/section-row.ts';
import { creditsBetween } from '../values/credits.ts';
import type { ListedSection, Listing } from './listed-section.ts';

const SEASONS: Readonly<Record<string, string>> = { fal: 'Fall', spr: 'Spring', sum: 'Summer', win: 'Winter' };

/** The credits in words. `variableMinMax` is either figure; `variableRange` is anything between them. */
export function uniTimeCredits({ attributes }: XmlElement): string {
  const { fixedCredit, minimumCredit, maximumCredit, creditFormat } = attributes;
  if (creditFormat === 'arrangeHours') return '';
  if (!creditFormat?.startsWith('variable')) return fixedCredit ?? '';
  return creditsBetween(minimumCredit, maximumCredit, creditFormat === 'variableMinMax' ? 'or' : 'to');
}

function meetingsOf(element: XmlElement): SectionCells[] {
  const when = ({ attributes: { days, startTime, endTime } }: XmlElement) => ({ days, start: startTime, end: endTime });
  const dates = ({ attributes: { startDate, endDate } }: XmlElement) => ({ startDate, endDate });
  const meetings = childrenNamed(element, 'meeting').map((meeting) => ({ ...when(meeting), ...dates(meeting) }));
  if (meetings.length > 0) return meetings;
  const spans = childrenNamed(element, 'date').map(dates);
  return childrenNamed(element, 'time').flatMap((time) =>
    (spans.length > 0 ? spans : [{}]).map((span) => ({ ...when(time), ...span })),
  );
}

const classesIn = (parent: XmlElement): XmlElement[] =>
  childrenNamed(parent, 'class').flatMap((element) => [element, ...classesIn(element)]);

function sectionOf(element: XmlElement, course: SectionCells): ListedSection {
  const { id, type = '', suffix = '', cancelled } = element.attributes;
  return {
    source: element.source,
    cells: { ...course, crn: id, section: `${type} ${suffix}`.trim(), type, cancelled: course.cancelled ?? cancelled },
    meetings: meetingsOf(element),
  };
}

/** An offering's classes are listed once, under its controlling course. Its other courses are their partners. */
function sectionsOf(offering: XmlElement, term: string): ListedSection[] {
  const courses = childrenNamed(offering, 'course');
  const course = courses.find(({ attributes }) => attributes.controlling === 'true') ?? courses[0];
  const [credit] = [course, offering].flatMap((holder) => (holder ? childrenNamed(holder, 'courseCredit') : []));
  const cells = {
    term,
    subject: course?.attributes.subject,
    number: course?.attributes.courseNbr,
    title: course?.attributes.title,
    credits: credit ? uniTimeCredits(credit) : '',
    crosslist: courses.map(({ attributes: { subject = '', courseNbr = '' } }) => `${subject} ${courseNbr}`).join(', '),
    cancelled: offering.attributes.offered === 'false' ? 'true' : undefined,
  };
  return childrenNamed(offering, 'config').flatMap((config) => {
    const classes = classesIn(config);
    const isLinked = new Set(classes.map(({ attributes }) => attributes.type)).size > 1;
    const linkGroup = isLinked ? (config.attributes.name ?? '1') : '';
    return classes.map((element) =>
      sectionOf(element, { ...cells, linkGroup, mode: config.attributes.instructionalMethod }),
    );
  });
}

/** UniTime's course offerings, or its course timetable, whose classes name their own course. */
export function uniTimeListing(root: XmlElement): Listing {
  const { term: season = '', year = '', dateFormat = 'M/d' } = root.attributes;
  const term = `${SEASONS[season.toLowerCase()] ?? season} ${year}`.trim();
  const sections = [
    ...childrenNamed(root, 'offering').flatMap((offering) => sectionsOf(offering, term)),
    ...classesIn(root).map((element) =>
      sectionOf(element, { term, subject: element.attributes.subject, number: element.attributes.courseNbr }),
    ),
  ];
  // A class's id is whatever the student system gave it, and a lecture may share it with its lab.
  const idsDiffer = new Set(sections.map(({ cells }) => cells.crn)).size === sections.length;
  return {
    sections: idsDiffer ? sections : sections.map((section) => ({ ...section, cells: { ...section.cells, crn: '' } })),
    usualOrder: dateFormat.startsWith('d') ? 'day-first' : 'month-first',
  };
}
