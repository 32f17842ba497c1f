/**
 * Each field's usual headings, the best first; letter case, spaces and punctuation don't count. A heading marked `?`
 * means other things too, and is taken only where the column's cells fit the field.
 */
export type Vocabulary<F extends string> = Readonly<Record<F, string>>;

const SUBJECT = `subject code, subj code, subject, subj, course subject, subject area, course prefix, prefix, sub, rubric,
  ssbsect subj code, scbcrse subj code, sec subject, crs subject, mnemonic, subj area, subj cd, subject cd, department code?, dept code?, dept?, department?,
  discipline?`;
const NUMBER = `catalog number, catalog nbr, catalog no, catalog #, catalog, cat nbr, cat no, cat #, crse numb, crse num,
  crse no, crse #, crse, crs #, crs no, crs num, course number, course num, course numb, course nbr, course no, course #,
  ssbsect crse numb, scbcrse crse numb, sec course no, crs nbr, crse nbr, number, num, nbr, no?, course?, course code?`;
const COURSE = `course, course code, subject course, subj crse, subject and number, course listing, code, course name?,
  course id?, course number?, course no?, course #?, catalog course id, course identification, crs name, class?, course title?, name?, id?`;
const TITLE = `course title, title, section title, class title, long title, course title long, long course title,
  short title, crse title, course name, class name, scbcrse title, ssbsect crse title, sec short title, crs title,
  title short desc, class descr, name`;
const CREDITS = `credits, credit hours, credit hrs, credit, units, cred, cr, cr hrs, cr hr, crd, crdt, crhr, cred hrs,
  course credits, section credits, semester hours, sem hrs, credit units, ssbsect credit hrs, sch, hours?, hrs?,
  points?, credit value, credits value, semester credit hours, progress units, crs cred, unit`;
const LEAST = `min credits, minimum credits, min credit, min cred, min credit hours, credit hour low, credit hours low,
  credit hr low, credit hrs min, credit hours min, credits credit hours min, minimum credit hours, credits min, min units, minimum units, units minimum, units min, min hours,
  scbcrse credit hr low, sec min cred, crs min cred`;
const MOST = `max credits, maximum credits, max credit, max cred, max credit hours, credit hour high, credit hours high,
  credit hr high, credit hrs max, credit hours max, credits credit hours max, maximum credit hours, credits max, max units, maximum units, units maximum, units max,
  scbcrse credit hr high, sec max cred, crs max cred`;
const JOINT = 'credit hour indicator, credit hr ind, scbcrse credit hr ind';
const GRADING = `grading basis, grading, grade basis, grade mode, grading mode, grade modes, grading option,
  grading options, grade type, grade scheme, grading bases`;
const PREREQUISITES = `prerequisites, prerequisite, prerequisite(s), prereqs, prereq, enforced prerequisites,
  prerequisite courses, prerequisite text`;
const COREQUISITES = 'corequisites, corequisite, corequisite(s), coreqs, coreq, corequisite courses';
const CROSSLIST = `cross-listed with, cross-listings, cross-listing, cross-list, cross-listed as, cross-listed courses,
  cross-lists, cross-listed?, xlist, xlisted?, xlst?, also listed as, also offered as, same as`;

export const CATALOG_COLUMNS = {
  subject: SUBJECT,
  course: COURSE,
  number: `${NUMBER}, code?`,
  title: `${TITLE}, long name, descr`,
  credits: CREDITS,
  minCredits: LEAST,
  maxCredits: MOST,
  creditsJoint: JOINT,
  description: `description, course description, catalog description, long description, descrlong, long descr, text,
    desc, course desc, crs desc, catalog text, narrative, scbdesc text narrative, summary`,
  prerequisites: PREREQUISITES,
  corequisites: COREQUISITES,
  repeat: 'repeatability, repeat, repeatable, repeatable for credit, repeat for credit, repeat rule, repeat rules',
  crosslist: CROSSLIST,
  grading: GRADING,
  modes: 'approved modes, modes, delivery modes, approved delivery modes, modalities, delivery mode, mode?',
  notes: `notes, note, course notes, restrictions, restriction, requirements, enrollment requirements, eligibility,
    when offered, offered, terms offered, typically offered, semesters offered, periods offered, recommended preparation,
    equivalents, equivalent courses, credit limitations, exclusions`,
} as const;

const weekday = (name: string, ...short: string[]): string =>
  [
    name,
    ...short,
    ...short.flatMap((day) => [`${day} ind`, `${day} day`, `ssrmeet ${day} day`]),
    `${name} ind`,
    `${name} flag`,
  ]
    .map((heading) => `${heading}?`)
    .join(', ');

export const SCHEDULE_COLUMNS = {
  term: `term, term desc, term description, term name, semester, academic period, academic term, quarter, term code, strm,
    ssbsect term code, sec term, offering period, term id, term cd`,
  year: 'year?, academic year?',
  partOfTerm:
    'part of term, part of term code, ptrm, ptrm code, pot, part term, ssbsect ptrm code, session code, session, sub academic period',
  campus: 'campus, campus code, campus name, campus description, campus desc, camp code, cmp, ssbsect camp code',
  crn: `crn, course reference number, class nbr, class number, class no, class #, class num, ssbsect crn, synonym, syn,
    sec synonym, call number, call no, call #, sln, unique number, unique #, index number, registration number, reg #,
    crn #, section id?, class id?, index?, unique?, class?, external id?`,
  sectionName: `course section?, section name?, sec name?, course sections?, section listing?, section?, class?,
    section name and title?, section id?, course and section?, class section?, section code?, section title?`,
  subject: SUBJECT,
  course: COURSE,
  number: NUMBER,
  section: `section, section number, section #, section no, section num, section nbr, sec, sect, sec #, sec no, sect #,
    section code, class section, sequence number, seq numb, seq, ssbsect seq numb, offering number, seq no, seq num,
    sect no, sect nbr, course section, section id`,
  title: `${TITLE}, descr, description?, course description?`,
  credits: CREDITS,
  minCredits: LEAST,
  maxCredits: MOST,
  creditsJoint: JOINT,
  type: `schedule type, schedule type description, component, ssr component, section type, instructional format, type,
    itype, sched type, schd, schd code, ssbsect schd code, actv, activity, activity type, class type?, format?,
    instructional type, instructional method?, instr method?, instr methods?, sec instr methods?`,
  meetingType: 'meeting type, mtg type, meeting type code, ssrmeet mtyp code, mtyp code, mtyp',
  status:
    'section status, class status, class stat, status, status code, ssts code, ssbsect ssts code, sec status, current status, status desc, stat',
  cancelled: 'cancelled?, canceled?, is cancelled?, is canceled?',
  meetings: `meetings?, meeting patterns, meeting pattern?, meeting information, meeting info?, days & times,
    days and times, days/times?, section details?, day/time?, days/time?, day and time?, meeting times?, meeting time?, meeting days/times?, schedule?,
    meets?, when?, times?, time?, days?`,
  days: `days, day, meeting days, mtg days, days of week, days of the week, day(s), class days, days met, meet days, pat,
    stnd mtg pat, standard meeting pattern, csm days, sec days, meeting day, dow?, mtg pattern?, meeting pattern?, pattern?, meets?`,
  monday: weekday('monday', 'mon', 'mo', 'm'),
  tuesday: weekday('tuesday', 'tue', 'tues', 'tu', 't'),
  wednesday: weekday('wednesday', 'wed', 'we', 'w'),
  thursday: weekday('thursday', 'thu', 'thur', 'thurs', 'thr', 'th', 'r'),
  friday: weekday('friday', 'fri', 'fr', 'f'),
  saturday: weekday('saturday', 'sat', 'sa', 's'),
  sunday: weekday('sunday', 'sun', 'su', 'u'),
  startDate: `meeting start date, mtg start date, ssrmeet start date, start date, begin date, section start date,
    class start date, start dt, date start, first day, from date, sec start date, course section start date, csm start date, ptrm start date, custom start date, start?, begin?, from?,
    starts?, begins?`,
  endDate: `meeting end date, mtg end date, ssrmeet end date, end date, section end date, class end date, end dt, date end,
    last day, to date, sec end date, course section end date, csm end date, ptrm end date, custom end date, end?, to?, ends?`,
  dates: 'dates, date range, meeting dates, date (mm/dd), start - end?, start/end dates, class dates, date?',
  start: `start time, begin time, mtg start, meeting start, meeting start time, meeting time start, time start,
    class start time, start tm, beg time, from time, ssrmeet begin time, csm start time, sec start time, start, beg?, begin, starts?, begins?, from?`,
  end: `end time, mtg end, meeting end, meeting end time, meeting time end, time end, class end time, end tm, stop time,
    to time, ssrmeet end time, csm end time, sec end time, end, ends?, to?, stop?, finish?`,
  time: 'time, times, meeting time, meeting times, class time, mtg time, start - end?, hours?',
  amPm: 'am/pm, am or pm, meridiem, start am/pm, begin am/pm, start time am/pm, begin time am/pm, start meridiem',
  endAmPm: 'end am/pm, end time am/pm, end meridiem',
  minutes: 'contact minutes, total minutes, term minutes, minutes?',
  grading: GRADING,
  mode: `mode, delivery mode, instruction mode, instructional mode, mode of instruction, modality, modality text,
    delivery method, delivery, instructional method description, instructional method, instruction method, inst method,
    insm code, modality code`,
  restriction: 'restriction code, enforcement, prerequisite enforcement, restriction',
  prerequisites: PREREQUISITES,
  corequisites: COREQUISITES,
  studentRestriction: 'class restriction, class restrictions, student restriction, student restrictions',
  repeatCredits:
    'repeat max hours, repeat maximum hours, max repeat units, max rpt units, units repeat limit, repeat credits',
  repeatCount: 'repeat limit, repeat count',
  crosslistGroup: `cross-list group, cross-list id, cross-list code, xlist group, xlst group, xlist id, xl group,
    ssrxlst xlst group, combined section id, combined sections id, comb sects id, sctn combined id, section cross list?, cross-list?, xlist?, xlst?,
    cross-listing?, cross-listings?`,
  crosslist: `${CROSSLIST}, overlapping course(s), overlapping courses, combined with, meets with`,
  link: 'link identifier, link ident, link id, ssbsect link ident, link to, linked sections, link?, linked?',
  linkGroup: 'link group, associated class, assoc class, class association, assoc',
} as const;

export type CatalogField = keyof typeof CATALOG_COLUMNS;
export type ScheduleField = keyof typeof SCHEDULE_COLUMNS;

/** Acalog's export adds this to the name of each field of prose. */
export const withoutRendering = (heading: string): string => heading.replace(/\(Rendered(?: no HTML)?\)/i, '');

/** Headings are compared in this form. */
export const squeeze = (heading: string): string =>
  withoutRendering(heading)
    .toLowerCase()
    .replace(/[^\p{L}\d#]/gu, '');
