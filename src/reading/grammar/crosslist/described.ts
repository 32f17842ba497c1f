import { subjectOf, type CourseCode } from '../../../domain/course-code.ts';
import { isAmong } from '../text/marked.ts';
import { strangeWords } from '../text/plain-words.ts';
import { codesIn, isCapitalised, isWord, type Token } from '../text/tokens.ts';
import { doubt, hidesPartner, type Found, type Words } from './meaning.ts';

const LIST_WORDS = 'and or and/or with as the section course graduate undergraduate level subject number code';

/** The list that a cue opens, up to the first word that is no part of a list. */
function listOf(tokens: readonly Token[]): readonly Token[] {
  const end = tokens.findIndex((token) => isWord(token) && !isCapitalised(token) && !isAmong(token, LIST_WORDS));
  return end < 0 ? tokens : tokens.slice(0, end);
}

/** "Offered as ZOOL 300, BIOL 325 and ANTH 425", where the first is the entry's own code. */
function readOwnListing(words: Words, own: CourseCode): Found | undefined {
  const list = listOf(words.after('listing').tokens);
  const courses = codesIn(list);
  const isListing = words.after('listing').saysAt(0, 'as under') && !words.has('former', 'not', 'exclusion');
  return isListing && courses.includes(own) && courses.length > 1
    ? ['same-course-as', { kind: 'partners', courses }]
    : undefined;
}

/** "(KILN 300) Clay and its uses", "Also KILN 300.": other codes, with no word on what they are. */
export function opensWithCodes(tokens: readonly Token[], own: CourseCode): boolean {
  const lead = tokens[0]?.inner ?? (isAmong(tokens[0], 'also') ? tokens : []);
  const isBare = lead.every((token) => !isWord(token) || isAmong(token, 'also and or'));
  return isBare && codesIn(lead).some((code) => code !== own);
}

/** In a description, a partner stands directly after its cue, or is the subject of it. */
export function readDescribed(words: Words, own: CourseCode): Found | undefined {
  const heading = words.tokens[0]?.mention;
  const standsApart = !isWord(words.tokens[1]) || isCapitalised(words.tokens[1]);
  if (heading?.joined === 'any' && heading.codes.includes(own) && standsApart)
    return heading.codes.every((code) => subjectOf(code) === subjectOf(own))
      ? doubt('the codes may be one course, or a sequence')
      : ['same-course-as', { kind: 'partners', courses: heading.codes }];
  if (!words.has('same')) return readOwnListing(words, own);
  const [before, after] = [words.before('same'), words.after('same')];
  const cue = words.slice(before.marks.length, before.marks.length + 1);
  const isPlainCue = cue.says('cross jointly conjoined listed crosslisted crosslist crosslisting colisted');
  const list = listOf(after.tokens);
  const courses = [...(strangeWords(before.marks).length === 0 ? before.courses : []), ...codesIn(list)];
  if (before.has('former', 'not', 'inactive', 'future') || after.has('future'))
    return [
      'former-listing',
      courses.length === 0 && before.has('not') && isPlainCue ? { kind: 'alone' } : { kind: 'retired', courses },
    ];
  if (before.has('exclusion') && !isPlainCue) return undefined;
  const isSubject = cue.says('are is') ? courses.length > 0 : courses.length > 1 && isPlainCue;
  if (codesIn(list).length === 0 && !isSubject) {
    const namesSomething =
      (list.some(isCapitalised) && (hidesPartner(list, '') || (cue.says('same also') && before.marks.length <= 3))) ||
      /^\d{3}/.test(list[0]?.text ?? '');
    const isAnnounced = isPlainCue && before.marks.length <= 4 && !after.says('by faculty');
    return isAnnounced || namesSomething ? doubt('the partner is not named by a code') : undefined;
  }
  if (hidesPartner(list, '') || after.courses.length > codesIn(list).length)
    return doubt('a partner may be named without its code');
  if (
    (cue.says('held') || (cue.saysAt(0, 'are') && !cue.says('same'))) &&
    before.marks.length > 0 &&
    !courses.includes(own)
  )
    return doubt('it may speak of something other than this course');
  if (words.says('may sometimes occasionally often except') || after.has('former', 'inactive'))
    return doubt('the cross-listing holds only at times');
  return ['same-course-as', { kind: 'partners', courses }];
}
