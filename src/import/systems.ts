import type { Document } from './documents/document.ts';

interface System {
  readonly side: 'catalog' | 'schedule';
  readonly kinds: readonly Document['kind'][];
  /** What the text of its exports holds, and other files' doesn't. */
  readonly marks: readonly RegExp[];
}

const JSON_KINDS = ['json', 'json-lines'] as const;

const SYSTEMS = {
  'Banner 9': {
    side: 'schedule',
    kinds: JSON_KINDS,
    marks: [/"courseReferenceNumber"\s*:/, /"(?:meetingsFaculty|sequenceNumber)"\s*:/],
  },
  PeopleSoft: {
    side: 'schedule',
    kinds: JSON_KINDS,
    marks: [/"class_(?:details|nbr)"\s*:/, /"catalog_nbr"\s*:/, /"meetings"\s*:/],
  },
  'Colleague Self-Service': {
    side: 'schedule',
    kinds: JSON_KINDS,
    marks: [/"(?:SectionNameDisplay|CourseName)"\s*:/, /"FormattedMeetingTimes"\s*:/],
  },
  'Banner 8 listing': {
    side: 'schedule',
    kinds: ['html'],
    marks: [
      /class=["']?dd(?:title|label)/i,
      /Associated Term|Scheduled Meeting Times|[-–—] \d{4,6} [-–—] [^<]{3,30}<\/a>/i,
    ],
  },
  'UniTime offerings': { side: 'schedule', kinds: ['xml'], marks: [/<(?:offerings|timetable)[\s>]/] },
  Kuali: { side: 'catalog', kinds: JSON_KINDS, marks: [/"__catalogCourseId"\s*:/] },
  Coursedog: {
    side: 'catalog',
    kinds: JSON_KINDS,
    marks: [
      /"(?:courseGroupId|effectiveStartDate|longName)"\s*:/,
      /"(?:courseGroupId|subjectCode)"\s*:/,
      /"(?:code|courseNumber)"\s*:/,
    ],
  },
  CourseLeaf: { side: 'catalog', kinds: ['html'], marks: [/class=["']?(?:[\w -]{1,80} )?courseblock["' >]/] },
  'Banner 8 catalog': { side: 'catalog', kinds: ['html'], marks: [/class=["']?nttitle/i] },
  Acalog: {
    side: 'catalog',
    kinds: ['html'],
    marks: [/course_preview_title|preview_course(?:_nopop)?\.php|class=["']acalog/],
  },
  SmartCatalog: {
    side: 'catalog',
    kinds: ['html'],
    marks: [/class=["'](?:course-name|sc-credithours|sc-courselink|sc_prereqs)/],
  },
  'UniTime catalog': { side: 'catalog', kinds: ['xml'], marks: [/<courseCatalog[\s>]/] },
} as const satisfies Record<string, System>;

export type SystemName = keyof typeof SYSTEMS;

/** The system that made a file, where its format is one of that system's own. */
export function systemOf(document: Document): { name: SystemName; side: System['side'] } | undefined {
  if (!('text' in document)) return undefined;
  for (const [name, { side, kinds, marks }] of Object.entries<System>(SYSTEMS)) {
    if (kinds.includes(document.kind) && marks.every((mark) => mark.test(document.text)))
      return { name: name as SystemName, side };
  }
  return undefined;
}
