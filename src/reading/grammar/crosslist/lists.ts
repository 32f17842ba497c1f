import { hasVerb } from '../text/clauses.ts';
import { Marked } from '../text/marked.ts';
import type { Words } from './meaning.ts';

export function countLists(words: Words): number {
  return words.marks.filter(
    (mark, at) =>
      mark.tokens[0]?.mention && (words.slice(at - 2, at).courses.length === 0 || words.saysAt(at - 1, 'to')),
  ).length;
}

/** "A has taken over from B": a verb between two courses relates them, and they need not both be partners. */
export function relatesCourses({ marks }: Words): boolean {
  const places = marks.flatMap((mark, at) => (mark.tokens[0]?.mention ? at : []));
  const between = new Marked(marks.slice(places[0], places.at(-1)));
  return (
    (hasVerb(between.tokens) || between.says('to from after before than')) &&
    !between.has('same', 'listing') &&
    !between.says('and')
  );
}

/** "With A discontinued, the remaining listing is B": each side of the comma has its own courses, and its own verdict. */
export function phrasesOf(words: Words): Words[] {
  if (countLists(words) < 2 || words.has('besides', 'replaces', 'replacedBy', 'movedFrom')) return [words];
  const cut = words.marks.findIndex((_, at) => {
    const isInList =
      words.slice(at - 1, at).courses.length > 0 &&
      words.slice(at + 1, at + 3).courses.length > 0 &&
      !words.saysAt(at + 1, 'only') &&
      !words.slice(at + 1, at + 3).courses.some((code) => words.slice(0, at).courses.includes(code));
    return (
      words.saysAt(at, ',') && !isInList && words.slice(0, at).courses.length > 0 && words.slice(at).courses.length > 0
    );
  });
  return cut < 0 ? [words] : [words.slice(0, cut), words.slice(cut + 1)];
}
