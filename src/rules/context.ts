import type { Entry } from '../domain/catalog.ts';
import { courseKey, type CourseCode } from '../domain/course-code.ts';
import { groupBy } from '../domain/group-by.ts';
import type { MinuteStandards } from '../domain/packet.ts';
import type { Policy } from '../domain/policy.ts';
import type { ReadingsOf } from '../domain/readings.ts';
import type { Section } from '../domain/schedule.ts';

export interface TermInputs {
  readonly entries: readonly Entry[];
  /** The sections of one term. */
  readonly sections: readonly Section[];
  readonly standards?: MinuteStandards;
  readonly policy: Policy;
  readonly readingsOf: ReadingsOf;
}

/** What a rule may look up besides its own section and entry. */
export interface Context extends TermInputs {
  readonly entryFor: (course: CourseCode) => Entry | undefined;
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
  return {
    ...inputs,
    entryFor: (course) => entries.get(courseKey(course)),
    sectionsOf: (course) => sections.get(courseKey(course)) ?? [],
  };
}
