import { subjectOf, type CourseCode } from '../../../domain/course-code.ts';
import { strangeWordDoubt } from '../claim.ts';
import { hasVerb, HISTORY } from '../text/clauses.ts';
import { Marked } from '../text/marked.ts';
import { obstacles, strangeWords } from '../text/plain-words.ts';
import { doubt, hidesPartner, type Found, type Words } from './meaning.ts';

export interface Surroundings {
  readonly lead: string;
  /** The courses named last, which "that listing" or "the latter" stands for. */
  readonly earlier: readonly CourseCode[];
  readonly own: CourseCode;
  /** It is the first clause of its sentence. */
  readonly opens: boolean;
}

const TURNS = 'rotation rotates rotating alternates alternate alternating turns';
const ASIDE = { kind: 'aside' } as const;

/** "Has not been suspended", as against "not as the suspended listing". */
function isNotEnded(words: Words): boolean {
  const denied = words.after('not').slice(0, 4);
  return denied.has('inactive') && !denied.before('inactive').says('the a as with');
}

/** Whether the words say that a listing does not hold. */
function isOff(words: Words): boolean {
  return !isNotEnded(words) && words.has('inactive', 'former', 'not', 'future');
}

function countLists(words: Words): number {
  return words.marks.filter(
    (mark, at) =>
      mark.tokens[0]?.mention && (words.slice(at - 2, at).courses.length === 0 || words.saysAt(at - 1, 'to')),
  ).length;
}

/** "A has taken over from B": a verb between two courses relates them, and they need not both be partners. */
function relatesCourses({ marks }: Words): boolean {
  const places = marks.flatMap((mark, at) => (mark.tokens[0]?.mention ? at : []));
  const between = new Marked(marks.slice(places[0], places.at(-1)));
  return (
    (hasVerb(between.tokens) || between.says('to from after before than')) &&
    !between.has('same', 'listing') &&
    !between.says('and')
  );
}

/** "A replaces B", "B was replaced by A", "moved from B to A". */
function readSuccession(words: Words, own: CourseCode): Found[] | undefined {
  const moved = words.after('movedFrom');
  const to = moved.marks.findIndex((mark) => mark.tokens[0]?.word === 'to');
  const [old, current] = words.has('replaces')
    ? [words.after('replaces'), words.before('replaces')]
    : words.has('replacedBy')
      ? [words.before('replacedBy'), words.after('replacedBy')]
      : [moved.slice(0, to < 0 ? undefined : to), moved.slice(to < 0 ? moved.marks.length : to)];
  if (!words.has('replaces', 'replacedBy', 'movedFrom')) return undefined;
  const retired: Found = ['former-listing', { kind: 'retired', courses: old.courses }];
  if (current.courses.every((code) => code === own)) return [retired];
  const isOfListing = words.has('same') || words.says('listing partner');
  return isOfListing && !words.has('not')
    ? [retired, ['same-course-as', { kind: 'partners', courses: current.courses }]]
    : [doubt('it is not clear what replaces what')];
}

/** Words that pull both ways, so that the verdict on a listing hangs on which of them governs it. */
function isTwoEdged(words: Words): boolean {
  const afterCourse = words.slice(words.marks.findIndex((mark) => mark.tokens[0]?.mention !== undefined));
  const deniesAnother =
    afterCourse.has('not') && afterCourse.slice(afterCourse.at('not') - 2, afterCourse.at('not')).says('and');
  return (
    deniesAnother ||
    new Set(words.courses).size < words.courses.length ||
    (words.has('not') && afterCourse.has('inactive') && words.after('not').has('inactive')) ||
    (words.has('former') && !words.has('not', 'inactive', 'alone') && words.has('active', 'revived')) ||
    (words.has('inactive') && words.says('after since following') && !words.has('former') && !words.says('is are has'))
  );
}

function readNamed(words: Words, { lead, earlier, own, opens }: Surroundings): Found[] {
  const { courses } = words;
  if ((isOff(words) && isTwoEdged(words) && !words.has('revived')) || (lead === 'except' && opens))
    return [doubt('it is not clear which listings still hold')];
  if (lead === 'except' && earlier.length === 0) return [['same-course-as', { kind: 'partners', courses }]];
  if (words.has('besides') || lead === 'except') {
    const isOnlyOne =
      words.after('besides').courses.length === courses.length && words.has('not') && !words.has('active', 'inactive');
    const isAddition = words.saysAt(words.at('besides'), 'besides') && !isOff(words);
    if (!isOnlyOne && !isAddition) return [doubt('it is not clear which listings still hold')];
    return [['same-course-as', { kind: 'partners', courses }]];
  }
  if (words.has('revived') && !words.has('not', 'future')) return [['revived-listing', { kind: 'revived', courses }]];
  if (
    !isOff(words) &&
    words.says('only alone') &&
    lead !== 'leaving' &&
    !courses.includes(own) &&
    earlier.some((code) => !courses.includes(code))
  ) {
    const others = earlier.filter((code) => !courses.includes(code));
    return [
      ['same-course-as', { kind: 'partners', courses }],
      words.has('active', 'same')
        ? ['inactive-listing', { kind: 'retired', courses: others }]
        : doubt('it is not clear which listings still hold'),
    ];
  }
  if (!isOff(words) && ![HISTORY, 'rather', 'not'].includes(lead)) {
    const isListed =
      words.has('same', 'listing', 'active') ||
      words.says('also under as both') ||
      (words.has('enrols') && words.says('through')) ||
      (words.marks.every((mark) => mark.tag === undefined) &&
        strangeWords(words.marks).length === 0 &&
        !hasVerb(words.tokens));
    return [
      isListed && !relatesCourses(words) && !words.saysAt(0, 'after before like unlike')
        ? ['same-course-as', { kind: 'partners', courses, rotates: courses.length > 1 && words.says(TURNS) }]
        : doubt('the wording is not one that catalint knows'),
    ];
  }
  // "Was added in 2024" and "was dormant, and is now active" are in the past tense, and hold today.
  const mayHold =
    words.has('former') &&
    !words.has('inactive', 'not', 'future') &&
    words.says('now still remains since added approved introduced established');
  if (
    (countLists(words) > 1 &&
      !words.says('neither both') &&
      words.marks.filter(({ tag }) => tag === 'former').length < countLists(words)) ||
    mayHold
  )
    return [doubt('it is not clear which listings still hold')];
  return [
    [
      words.has('inactive') ? 'inactive-listing' : words.has('not') ? 'denied-listing' : 'former-listing',
      { kind: 'retired', courses },
    ],
  ];
}

function readPick(words: Words, earlier: readonly CourseCode[]): Found[] {
  const pick = words.slice(words.at('pick'), words.at('pick') + 1);
  const [first, second] = [earlier[0], pick.says('last') ? earlier.at(-1) : earlier[1]];
  if (
    first === undefined ||
    second === undefined ||
    first === second ||
    words.after('pick').tokens[0]?.value !== undefined ||
    (earlier.length > 2 && !(pick.says('first last') && isOff(words)))
  )
    return [doubt('it is not clear which listing is meant')];
  const [picked, other] = pick.says('former first') ? [first, second] : [second, first];
  if (isOff(words)) return [['inactive-listing', { kind: 'retired', courses: [picked] }]];
  return [
    words.says('only alone') && words.has('active')
      ? ['inactive-listing', { kind: 'retired', courses: [other] }]
      : words.has('active')
        ? ['remark', ASIDE]
        : doubt('it is not clear which listing is meant'),
  ];
}

function readUnnamed(words: Words, { earlier, lead }: Surroundings): Found[] {
  if (
    lead === HISTORY ||
    isNotEnded(words) ||
    (words.has('former') && (words.has('alone') || words.says('no')) && !words.has('active'))
  )
    return [['remark', ASIDE]];
  if (words.has('pick')) return readPick(words, earlier);
  if (words.has('revived') && !words.has('not', 'future') && earlier.length > 0)
    return [['revived-listing', { kind: 'revived', courses: earlier }]];
  if (words.has('not') && words.says('other further additional else others third')) return [['no-other-code', ASIDE]];
  const refersBack =
    words.says('that those these both which they') || words.has('inactive', 'active', 'future') || lead !== '';
  if (words.saysAt(0, 'not') && words.says('both') && !hasVerb(words.tokens)) return [['remark', ASIDE]];
  if (isOff(words) && refersBack && earlier.length > 0 && !words.says('no none')) {
    const isOfListing = words.has('inactive', 'former', 'future', 'active', 'same', 'listing') || words.says('year');
    const isSure =
      isOfListing &&
      (earlier.length === 1 || (words.says('both all those these they neither are') && !words.says('one')));
    return [
      isSure
        ? ['inactive-listing', { kind: 'retired', courses: earlier }]
        : doubt('it is not clear which listing has ended'),
    ];
  }
  // "It is a separate course, and is not part of the cross-listing" has another course for its subject.
  if (lead === 'and' && words.saysAt(0, 'is are') && words.has('not')) return [['remark', ASIDE]];
  if (words.has('alone', 'inactive') || (words.has('not') && isOff(words)) || words.says('alone'))
    return [['no-other-code', { kind: 'alone' }]];
  if (words.has('active') && !words.has('listing', 'same') && earlier.length > 0 && lead !== '')
    return [['revived-listing', { kind: 'revived', courses: earlier }]];
  return [
    words.has('same') && earlier.length === 0 && !isOff(words) && lead === '' && !words.says('two three its')
      ? doubt('the partner is not named by a code')
      : ['remark', ASIDE],
  ];
}

/** One phrase of a paragraph on cross-listing. */
export function readLabelled(words: Words, around: Surroundings): Found[] {
  if (words.has('exclusion') && (!words.has('same') || (words.has('not') && words.says('confused mistaken')))) {
    const alsoLists =
      words.courses.length > 0 &&
      !isOff(words) &&
      (words.says('also as under listed listing') || words.has('enrols')) &&
      !words.says('cancel separate separately different distinct') &&
      (!words.says('only one') || words.says('codes listings'));
    return [
      alsoLists
        ? doubt('it may list the course, or only limit credit')
        : ['rule-against-double-credit', { kind: 'overlaps', courses: words.courses }],
    ];
  }
  // What follows the last course may say that its listing does not hold.
  const verdict = words.slice(words.marks.findLastIndex((mark) => mark.tokens[0]?.mention !== undefined));
  const strange = [
    ...obstacles(words.marks),
    ...(words.courses.length > 0 && !isOff(words) ? strangeWords(verdict.marks) : []),
  ];
  if (strange.length > 0) return [['unread', strangeWordDoubt(strange)]];
  if (hidesPartner(words.tokens, subjectOf(around.own))) return [doubt('a partner may be named without its code')];
  return (
    readSuccession(words, around.own) ??
    (words.courses.length > 0 && !words.has('pick')
      ? readNamed(words, around)
      : readUnnamed(words, { ...around, earlier: words.courses.length > 0 ? words.courses : around.earlier }).concat(
          words.courses.length > 0 ? [['same-course-as', { kind: 'partners', courses: words.courses }]] : [],
        ))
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
