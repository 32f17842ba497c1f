import { subjectOf } from '../../domain/course-code.ts';
import { areAtOneLevel } from '../levels.ts';
import { spellsTitle } from '../lookup/titles.ts';
import { isOnRequest, isTopicsEntry } from '../lookup/topics.ts';
import { PASS, type Rule } from '../rule.ts';

export const catalogedCourseUnderTopicsNumber: Rule = {
  id: 'F-4',
  sharedBy: (a, b) => a.title === b.title,
  check({ section: { course, title }, entry }, context) {
    if (!isTopicsEntry(entry)) return PASS;
    const words = context.wordsOfTitle(title);
    if (words.length < 2 || spellsTitle(words, context.wordsOfTitle(entry.title))) return PASS;
    const regular = context
      .entriesSpelled(subjectOf(course), title)
      .find((other) => areAtOneLevel(other.course, course) && !isTopicsEntry(other) && !isOnRequest(other));
    if (!regular) return PASS;
    return {
      kind: 'finding',
      message: `Runs under a topics number as "${title}", which the catalog has as ${regular.course}, "${regular.title}".`,
      compared: { catalog: regular.course, schedule: course },
      catalog: regular.heading,
    };
  },
};
