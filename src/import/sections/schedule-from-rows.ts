import { courseKey, subjectOf } from '../../domain/course-code.ts';
import type { DateOrder, ImportSettings } from '../../domain/import-settings.ts';
import type { Imported, UnreadableRow } from '../../domain/imported.ts';
import { InputError } from '../../domain/input-error.ts';
import type { Schedule } from '../../domain/schedule.ts';
import { isBlank, parseFlag } from '../values/blank.ts';
import { remembering } from '../../domain/memo.ts';
import { wholeFigures } from '../values/section-label.ts';
import { termNamedIn } from '../values/terms.ts';
import type { Identity } from './identity.ts';
import { inferLinks, resolvePartnerCrns, type DraftSection } from './links.ts';
import { splitPartOfTerm } from './meeting-texts.ts';
import { readMeetings } from './meetings.ts';
import { fieldReaders } from './section-fields.ts';
import { type SectionRow } from './section-row.ts';
import { cancellationIn } from './status.ts';

export interface RowsOrigin extends Imported {
  readonly file: string;
  /** How the system writes dates, for a file whose own dates don't tell. */
  readonly usualOrder?: DateOrder;
}

interface Group {
  readonly term: string | undefined;
  readonly identity: Identity;
  readonly rows: [SectionRow, ...SectionRow[]];
}

const firstLine = remembering((text) => text.split('\n', 1)[0]);
const termCode = remembering(wholeFigures);

function termOf(
  { cells: { term, year, partOfTerm }, termAbove }: SectionRow,
  severalAbove: boolean,
): string | undefined {
  // Some campuses call a term a session.
  if (!term) return (partOfTerm ? termNamedIn(partOfTerm) : undefined) ?? (severalAbove ? termAbove : undefined);
  return year && !/\d\d/.test(term) ? `${term} ${year}` : termCode(term);
}

/** Rows that share a term and CRN, or else a term, course and section number, are one section. */
function groupRows(rows: readonly SectionRow[], unreadable: UnreadableRow[]): Group[] {
  // A lone title names no term, so that a file reads the same with its title as without.
  const severalAbove = new Set(rows.map((row) => row.termAbove).filter(Boolean)).size > 1;
  const terms = new Map<string | undefined, Map<string, Group>>();
  const groups: Group[] = [];
  let above: Group | undefined;
  for (const row of rows) {
    const { identity } = row;
    const term = termOf(row, severalAbove);
    const isSameAsAbove = identity?.course === above?.identity.course && identity?.number === above?.identity.number;
    if (!identity || (!identity.crn && isSameAsAbove && (term ?? above?.term) === above?.term)) {
      above?.rows.push(row);
      continue;
    }
    let known = terms.get(term);
    if (!known) terms.set(term, (known = new Map<string, Group>()));
    const key = identity.crn ?? `${identity.course}\n${identity.number.replace(/^0+(?=.)/, '').toUpperCase()}`;
    above = known.get(key);
    if (above && courseKey(above.identity.course) !== courseKey(identity.course)) {
      const reason = `its CRN is that of a section of ${above.identity.course}`;
      unreadable.push({ source: row.source, reason, term, subject: subjectOf(identity.course) });
      above = undefined;
    } else if (above) above.rows.push(row);
    else {
      known.set(key, (above = { term, identity, rows: [row] }));
      groups.push(above);
    }
  }
  return groups;
}

/** The term's name, where its column holds only a code. */
const termName = ({ term = '', rows }: Group): string => (/[a-z]{4}/i.test(term) ? term : (rows[0].termAbove ?? term));

function linkGroupOf({ identity: { course }, rows: [{ cells }] }: Group): string | undefined {
  if (cells.linkGroup && !isBlank(cells.linkGroup)) return `${course} ${cells.linkGroup}`;
  return cells.link && parseFlag(cells.link) !== false ? course : undefined;
}

/** The one way from any format's rows to sections. */
export function scheduleFromRows(rows: readonly SectionRow[], origin: RowsOrigin, settings: ImportSettings): Schedule {
  const { file, notices, layouts } = origin;
  const unreadable = [...origin.unreadable];
  if (rows.length === 0) {
    const [first] = unreadable;
    throw new InputError(
      first ? `no row could be read as a section; here, ${first.reason}` : 'the file lists no section',
      first?.source ?? { file },
    );
  }

  const groups = groupRows(rows, unreadable);
  const { meetings, notices: dateNotices } = readMeetings(
    groups.map((group) => ({ term: termName(group), rows: group.rows })),
    origin,
    settings,
  );
  const read = fieldReaders(settings);
  const isCancelled = cancellationIn(rows);
  const sections = groups.map((group, index): DraftSection => {
    const { term, identity, rows: own } = group;
    const [{ cells, source }] = own;
    return {
      term,
      partOfTerm: cells.partOfTerm ? splitPartOfTerm(cells.partOfTerm).name : undefined,
      crn: identity.crn,
      course: identity.course,
      number: identity.number,
      title: identity.title,
      type: firstLine(cells.type ?? '') || undefined,
      cancelled: isCancelled(own[0]),
      source,
      meetings: meetings[index],
      credits: read.credits(own),
      minutes: read.minutes(own),
      grading: read.grading(own),
      mode: read.mode(own),
      restriction: read.restriction(own),
      prerequisites: read.prerequisites(own),
      corequisites: read.corequisites(own),
      studentRestriction: read.studentRestriction(own),
      repeatCredits: read.repeatCredits(own),
      repeatCount: read.repeatCount(own),
      crosslist: read.crosslist(own, identity.course),
      crosslistGroup: read.crosslistGroup(own),
      linkGroup: linkGroupOf(group),
    };
  });
  resolvePartnerCrns(sections);
  if (sections.every(({ linkGroup }) => linkGroup === undefined)) inferLinks(sections);
  return { sections, unreadable, notices: [...notices, ...dateNotices], layouts };
}
