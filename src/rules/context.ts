import type { AvailabilityReader } from '../domain/availability.ts';
import type { TermCalendar } from '../domain/calendar.ts';
import type { Entry } from '../domain/catalog.ts';
import { courseKey, subjectOf, type CourseCode } from '../domain/course-code.ts';
import { groupBy } from '../domain/group-by.ts';
import type { MinuteStandards } from '../domain/packet.ts';
import type { Policy } from '../domain/policy.ts';
import type { ReadingsOf } from '../domain/readings.ts';
import type { Section } from '../domain/schedule.ts';

export interface TermInputs {
  readonly entries: readonly Entry[];
  /** As the schedule names it. */
  readonly term: string | null;
  /** The sections of one term. */
  readonly sections: readonly Section[];
  readonly standards?: MinuteStandards;
  readonly policy: Policy;
  readonly readingsOf: ReadingsOf;
  /** Without it, the checks of terms offered and of student restrictions don't run. */
  readonly availability?: AvailabilityReader | undefined;
}

/** What a rule may look up besides its own section and entry. */
export interface Context extends TermInputs {
  /** What the policy says about this term. */
  readonly calendar: TermCalendar;
  /** The course's own entry, under any spelling of its code. A family's parent is not one. */
  readonly entryFor: (course: CourseCode) => Entry | undefined;
  /** The catalog's entries in a subject. */
  readonly entriesOf: (subject: string) => readonly Entry[];
  /** The term's sections of a course that aren't cancelled. */
  readonly sectionsOf: (course: CourseCode) => readonly Section[];
}

export function createContext(inputs: TermInputs): Context {
  const entries = new Map<string, Entry>();
  for (const entry of inputs.entries.toReversed()) {
    for (const code of [entry.course, ...entry.otherCodes]) entries.set(courseKey(code), entry);
  }
  const running = inputs.sections.filter((section) => !section.cancelled);
  const sections = groupBy(running, (section) => courseKey(section.course));
  const subjects = groupBy(inputs.entries, (entry) => subjectOf(entry.course));
  return {
    ...inputs,
    calendar: inputs.policy.calendar,
    entriesOf: (subject) => subjects.get(subject) ?? [],
    entryFor: (course) => entries.get(courseKey(course)),
    sectionsOf: (course) => sections.get(courseKey(course)) ?? [],
  };
}
