import type { CourseCode } from '../../../domain/course-code.ts';
import { strangeWordDoubt } from '../claim.ts';
import { hasVerb, HISTORY } from '../text/clauses.ts';
import { strangeWords } from '../text/plain-words.ts';
import { doubt, type Found, type Surroundings, type Words } from './meaning.ts';
import { isNotEnded, isOff } from './polarity.ts';

const ASIDE = { kind: 'aside' } as const;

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
  if (!words.has('active')) return [doubt('it is not clear which listing is meant')];
  return [words.says('only alone') ? ['inactive-listing', { kind: 'retired', courses: [other] }] : ['remark', ASIDE]];
}

/** A phrase that names no course, and may speak of those named before it. */
export function readUnnamed(words: Words, { earlier, lead }: Surroundings): Found[] {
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
  if (refersBack && earlier.length > 0 && !isOff(words)) {
    if (words.says('out')) return [doubt('a listing may have ended')];
    const strange = ['but', 'although', 'though', 'yet'].includes(lead) ? strangeWords(words.marks) : [];
    if (strange.length > 0) return [['unread', strangeWordDoubt(strange)]];
  }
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
  if (
    words.has('active') &&
    !words.has('listing', 'same') &&
    words.marks.length <= 4 &&
    earlier.length > 0 &&
    lead !== ''
  )
    return [['revived-listing', { kind: 'revived', courses: earlier }]];
  return [
    words.has('same') && earlier.length === 0 && !isOff(words) && lead === '' && !words.says('two three its')
      ? doubt('the partner is not named by a code')
      : ['remark', ASIDE],
  ];
}
