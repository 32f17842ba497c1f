import type { Entry } from '../../domain/catalog.ts';
import { numberOf, subjectOf, type CourseCode } from '../../domain/course-code.ts';
import { lazy, memo } from '../../domain/memo.ts';

/** Far enough to take in `CSCI/ERTH/ITWS 4960`. */
const LOOK_BACK = 24;

const lastWordOf = (course: CourseCode): string => subjectOf(course).split(' ').at(-1) ?? '';

function indexMentions(entries: readonly Entry[]): Map<string, Entry[]> {
  const index = new Map<string, Entry[]>();
  const figures = /[1-9]\d*/g;
  for (const entry of entries) {
    const { text } = entry.prose;
    // A bare number goes with the subjects before it, or else with the entry's own.
    let subjects: readonly string[] | undefined;
    let readUpTo = 0;
    for (let match = figures.exec(text); match; match = figures.exec(text)) {
      const before = text.slice(Math.max(readUpTo, match.index - LOOK_BACK), match.index);
      subjects = before.match(/[A-Z][A-Z&]+/g) ?? subjects ?? [lastWordOf(entry.course)];
      readUpTo = figures.lastIndex;
      for (const subject of subjects) {
        const key = `${subject} ${match[0]}`;
        const mentioning = index.get(key);
        if (!mentioning) index.set(key, [entry]);
        else if (mentioning.at(-1) !== entry) mentioning.push(entry);
      }
    }
  }
  return index;
}

/** Finds the entries whose text may name a course, far more cheaply than by reading them all. */
export function mentionFinder(entries: readonly Entry[]): (course: CourseCode) => readonly Entry[] {
  const index = lazy(() => indexMentions(entries));
  return memo((course) => index().get(`${lastWordOf(course)} ${/[1-9]\d*/.exec(numberOf(course))?.[0] ?? ''}`) ?? []);
}
