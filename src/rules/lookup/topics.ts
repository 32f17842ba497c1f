import type { Entry } from '../../domain/catalog.ts';
import { numberOf, subjectOf, type CourseCode } from '../../domain/course-code.ts';
import type { Policy } from '../../domain/policy.ts';

const TOPICS_TITLE = /\btopics\b(?!\s*:)|\b(?:open seminar|experimental course|special (?:topic|offering))\b/i;

/** An entry whose subject matter is announced anew each term. "Topics: Cell Motion" has announced its own. */
export function isTopicsEntry({ title }: Entry): boolean {
  return TOPICS_TITLE.test(title);
}

const ON_REQUEST_TITLE =
  /\b(?:apprentice\w*|co-?op|directed|dissertation|independent|individual|internship|practicum|projects?|readings?|research|special stud\w+|thesis|tutorial)\b/i;

/** Individual work, for which a section is opened when a student asks for one. */
export function isOnRequest({ title }: Pick<Entry, 'title'>): boolean {
  return ON_REQUEST_TITLE.test(title);
}

/** `?` stands for one character, and `*` for any number of them. */
function patternOf(key: string): RegExp {
  const literal = key.replace(/[^A-Z0-9?* ]/gi, '\\$&');
  return new RegExp(`^${literal.replaceAll('?', '.').replace(/\*+/g, '.*')}$`, 'i');
}

/** Gives the code that the policy's `courseFamilies` put a course under. */
export function familyFinder({ courseFamilies }: Policy): (course: CourseCode) => CourseCode | undefined {
  const families = Object.entries(courseFamilies).map(([key, parent]) => ({
    pattern: patternOf(key),
    hasSubject: key.includes(' '),
    parent: parent.toUpperCase(),
  }));
  return (course) => {
    const parent = families.find(({ pattern, hasSubject }) =>
      pattern.test(hasSubject ? course : numberOf(course)),
    )?.parent;
    return parent === undefined || parent.includes(' ') ? parent : `${subjectOf(course)} ${parent}`;
  };
}
