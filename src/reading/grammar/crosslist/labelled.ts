import { subjectOf, type CourseCode } from '../../../domain/course-code.ts';
import { strangeWordDoubt } from '../claim.ts';
import { hasVerb, HISTORY } from '../text/clauses.ts';
import { obstacles, strangeWords } from '../text/plain-words.ts';
import { countLists, relatesCourses } from './lists.ts';
import { doubt, hidesPartner, type Found, type Surroundings, type Words } from './meaning.ts';
import { isOff, isTwoEdged } from './polarity.ts';
import { readUnnamed } from './references.ts';

const TURNS = 'rotation rotates rotating alternates alternate alternating turns';

/** "Alternate designations" are only other ones. */
const takesTurns = (words: Words): boolean =>
  words.says(TURNS) &&
  !words.marks.some((_, at) => words.saysAt(at, 'alternate') && words.marks[at + 1]?.tag === 'listing');

const speaksOfToday = (words: Words): boolean =>
  words.says('now today days present currently nowadays') && !words.says('too well addition additional additionally');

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
        ? [
            'same-course-as',
            {
              kind: 'partners',
              courses,
              rotates: courses.length > 1 && takesTurns(words),
              today: speaksOfToday(words),
            },
          ]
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

/** "Of A and B, the latter is on hold": what stands before the pick is of both, and the rest is of one. */
function readPickAmong(words: Words, around: Surroundings): Found[] {
  const [both, one] = [words.before('pick'), words.slice(words.at('pick'))];
  if (isOff(both) || one.courses.length > 0) return [doubt('it is not clear which listing is meant')];
  const { courses } = both;
  return [...readUnnamed(one, { ...around, earlier: courses }), ['same-course-as', { kind: 'partners', courses }]];
}

/** "The additional code X". */
function isCalledAListing({ marks }: Words): boolean {
  return marks.some((mark, at) => mark.tokens[0]?.mention !== undefined && marks[at - 1]?.tag === 'listing');
}

/** One phrase of a paragraph on cross-listing. */
export function readLabelled(words: Words, around: Surroundings): Found[] {
  if (words.has('exclusion') && (!words.has('same') || (words.has('not') && words.says('confused mistaken')))) {
    const alsoLists =
      words.courses.length > 0 &&
      !isOff(words) &&
      (words.says('also as under listed listing listings codes') || words.has('enrols')) &&
      !words.says('cancel separate separately different distinct') &&
      (!words.says('only one') || words.says('codes listings') || isCalledAListing(words));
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
  if (words.has('pick') && words.courses.length > 0) return readPickAmong(words, around);
  return readSuccession(words, around.own) ?? (words.courses.length > 0 ? readNamed : readUnnamed)(words, around);
}
