import type { Words } from './meaning.ts';

/** "Has not been suspended", as against "not as the suspended listing". */
export function isNotEnded(words: Words): boolean {
  const denied = words.after('not').slice(0, 4);
  return denied.has('inactive') && !denied.before('inactive').says('the a as with');
}

/** Whether the words say that a listing does not hold. */
export function isOff(words: Words): boolean {
  return !isNotEnded(words) && words.has('inactive', 'former', 'not', 'future');
}

/** Words that pull both ways, so that the verdict on a listing hangs on which of them governs it. */
export function isTwoEdged(words: Words): boolean {
  const afterCourse = words.slice(words.marks.findIndex((mark) => mark.tokens[0]?.mention !== undefined));
  const deniesAnother =
    afterCourse.has('not') && afterCourse.slice(afterCourse.at('not') - 2, afterCourse.at('not')).says('and');
  return (
    deniesAnother ||
    (words.has('not') && words.before('not').courses.length === 0 && words.after('not').says('until')) ||
    // "Identical with A, for which credit is not given": it may be the credit that is denied.
    (afterCourse.has('not') && afterCourse.has('exclusion') && !afterCourse.has('inactive', 'former', 'same')) ||
    // An end that is still to come leaves the listing in force.
    (words.has('inactive') && words.says('next will') && !words.says('until pending')) ||
    new Set(words.courses).size < words.courses.length ||
    (words.has('not') && afterCourse.has('inactive') && words.after('not').has('inactive')) ||
    (words.has('former') && !words.has('not', 'inactive', 'alone') && words.has('active', 'revived')) ||
    (words.has('inactive') && words.says('after since following') && !words.has('former') && !words.says('is are has'))
  );
}
