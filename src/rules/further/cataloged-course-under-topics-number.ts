import { subjectOf, type CourseCode } from '../../domain/course-code.ts';
import { figuresOf } from '../levels.ts';
import { spellsTitle } from '../lookup/titles.ts';
import { isOnRequest, isTopicsEntry } from '../lookup/topics.ts';
import { PASS, type Rule } from '../rule.ts';

/** 4960 and 4020 are at one level, and so are 7 and 87. */
function levelOf(course: CourseCode): number {
  const figures = figuresOf(course);
  return figures < 1000 ? Math.floor(figures / 100) : 10 * Math.floor(figures / 1000);
}

export const catalogedCourseUnderTopicsNumber: Rule = {
  id: 'F-4',
  sharedBy: (section) => section.title,
  check({ section: { course, title }, entry }, context) {
    if (!isTopicsEntry(entry)) return PASS;
    const words = context.wordsOfTitle(title);
    if (words.length < 2 || spellsTitle(words, context.wordsOfTitle(entry.title))) return PASS;
    const regular = context
      .entriesOf(subjectOf(course))
      .find(
        (other) =>
          spellsTitle(words, context.wordsOfTitle(other.title)) &&
          levelOf(other.course) === levelOf(course) &&
          !isTopicsEntry(other) &&
          !isOnRequest(other),
      );
    if (!regular) return PASS;
    return {
      kind: 'finding',
      message: `Runs under a topics number as "${title}", which the catalog has as ${regular.course}, "${regular.title}".`,
      compared: { catalog: regular.course, schedule: course },
      catalog: regular.heading,
    };
  },
};
