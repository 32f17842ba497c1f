import type { CourseCode } from '../../../domain/course-code.ts';
import { strangeWordDoubt, type Claim, type Context, type Doubt, type Parsed } from '../claim.ts';
import { withoutTitles } from '../list/titles.ts';
import { clausesOf } from '../text/clauses.ts';
import { hasTag, tokensOf, type Mark } from '../text/phrases.ts';
import { strangeWords } from '../text/plain-words.ts';
import { codesIn, isCapitalised, type Token } from '../text/tokens.ts';
import { markCrosslist, type CrosslistTag } from './vocabulary.ts';

type Marks = readonly Mark<CrosslistTag>[];

export type CrosslistMeaning =
  /** `retired` codes are former, inactive or denied. */
  | { readonly kind: 'partners' | 'retired'; readonly courses: readonly CourseCode[] }
  /** `alone`: the course has no other code. */
  | { readonly kind: 'alone' | 'aside' }
  | Doubt;

export type CrosslistClaim = Claim<CrosslistMeaning>;
type Found = [string, CrosslistMeaning];

export const CROSSLIST_CUE =
  /list(?:ed|ing)|same (?:\w+ )?as|also |joint|conjoin|meets? |identical|concurrently|(?:offered|taught|combined) (?:with|in conj|together)|convene/i;

function doubt(reason: string): Found {
  return ['unread', { kind: 'doubt', reason }];
}

function hasWord(marks: Marks, words: RegExp): boolean {
  return tokensOf(marks).some((token) => words.test(token.word));
}

/** A number or a subject that belongs to no code may be a partner that is not spelled as one. */
function hidesPartner(tokens: readonly Token[]): boolean {
  return tokens.some((token, at) => {
    if (token.mention) return token.mention.joined === 'range';
    if (
      /^(?:19|20)\d\d$/.test(token.text) ||
      tokens[at - 1]?.word === 'section' ||
      /^(?:19|20)\d\d$/.test(tokens[at - 2]?.text ?? '')
    )
      return false;
    return /\d\d/.test(token.text) || (/^[A-Z]{2,}$/.test(token.text) && at > 0);
  });
}

/** The list that a cue opens, up to the first word that is no part of a list. */
function listAfter(marks: Marks): Token[] {
  const tokens = tokensOf(marks);
  const end = tokens.findIndex(
    (token) =>
      !token.mention &&
      !isCapitalised(token) &&
      /^\p{L}/u.test(token.word) &&
      !/^(?:and|or|and\/or|with|as|the|section|course|graduate|undergraduate|level|subject)$/.test(token.word),
  );
  return end < 0 ? tokens : tokens.slice(0, end);
}

/** In a description, a partner stands directly after its cue, or is the subject of it. */
function readInDescription(marks: Marks): Found | undefined {
  const at = marks.findIndex((mark) => mark.tag === 'same');
  const cue = marks[at];
  if (!cue) return undefined;
  const [before, list] = [marks.slice(0, at), listAfter(marks.slice(at + 1))];
  const isPlainCue = /cross|jointly|conjoin|listed/.test(cue.tokens.map((token) => token.word).join(' '));
  const subject = strangeWords(before).length === 0 ? tokensOf(before) : [];
  const courses = codesIn([...subject, ...list]);
  if (hasTag(before, 'former', 'not', 'inactive')) return ['former-listing', { kind: 'retired', courses }];
  if (hasTag(before, 'exclusion', 'requisite') && !isPlainCue) return undefined;
  if (codesIn(list).length === 0 && (courses.length < 2 || !isPlainCue)) {
    const namesSomething =
      list.some(isCapitalised) && (hidesPartner(list) || /^(?:same|also)/.test(cue.tokens[0]?.word ?? ''));
    return (isPlainCue && before.length <= 4 && !hasWord(marks, /^(?:by|faculty)$/)) || namesSomething
      ? doubt('the partner is not named by a code')
      : undefined;
  }
  const rest = marks.slice(at + 1).filter((mark) => !list.includes(mark.tokens[0] as Token));
  if (hidesPartner(list) || codesIn(tokensOf(rest)).length > 0) return doubt('a partner may be named without its code');
  if (hasWord(marks, /^(?:may|sometimes|occasionally|often|except)$/) || hasTag(rest, 'former', 'inactive'))
    return doubt('the cross-listing holds only at times');
  return ['same-course-as', { kind: 'partners', courses }];
}

function readUnderLabel(marks: Marks, earlier: readonly CourseCode[], heads: boolean): Found {
  const has = (...tags: CrosslistTag[]): boolean => hasTag(marks, ...tags);
  const tokens = tokensOf(marks);
  const courses = codesIn(tokens);
  const isOff = has('inactive', 'former', 'not', 'future');
  if (has('exclusion', 'requisite') && !has('same')) {
    const alsoLists =
      courses.length > 0 && !isOff && has('listing') && !hasWord(marks, /^(?:only|separate|different|distinct|one)$/);
    return alsoLists
      ? doubt('it may list the course, or only limit credit')
      : ['rule-against-double-credit', { kind: 'aside' }];
  }
  const strange = strangeWords(marks);
  if (strange.length > 0) return ['unread', strangeWordDoubt(strange)];
  if (hidesPartner(tokens)) return doubt('a partner may be named without its code');
  if (has('not') && has('inactive') && !hasWord(marks, /^(?:and|neither)$/))
    return doubt('it denies that a listing has ended');
  if (courses.length > 0) {
    const groups = marks.filter(
      (mark, at) =>
        mark.tokens[0]?.mention && !marks.slice(Math.max(0, at - 2), at).some((other) => other.tokens[0]?.mention),
    ).length;
    if (
      isOff &&
      (groups > 1 ||
        hasWord(marks, /^(?:other|besides|beyond)$/) ||
        (has('former') && hasWord(marks, /^(?:now|still|remains|since)$/) && !has('inactive', 'not')))
    )
      return doubt('it is not clear which listings still hold');
    if (isOff)
      return [
        has('inactive') ? 'inactive-listing' : has('not') ? 'denied-listing' : 'former-listing',
        { kind: 'retired', courses },
      ];
    const isListed = has('same', 'listing', 'active') || heads || hasWord(marks, /^(?:also|under|same)$/);
    return isListed ? ['same-course-as', { kind: 'partners', courses }] : doubt('no construction reads the sentence');
  }
  const refersBack =
    hasWord(marks, /^(?:that|those|these|both|which|they|latter)$/) ||
    has('inactive') ||
    (has('not') && has('active') && !hasWord(marks, /^no$/));
  if (isOff && refersBack && !hasWord(marks, /^other$/)) {
    const isSure =
      earlier.length === 1 ||
      (hasWord(marks, /^(?:both|all|those|these|they|neither|are)$/) && !hasWord(marks, /^(?:one|latter|former)$/));
    if (earlier.length > 0)
      return isSure
        ? ['inactive-listing', { kind: 'retired', courses: earlier }]
        : doubt('it is not clear which listing has ended');
    return ['no-other-code', { kind: 'alone' }];
  }
  if (hasWord(marks, /^(?:other|further|additional|else)$/) && has('not')) return ['no-other-code', { kind: 'aside' }];
  if (has('alone', 'not')) return ['no-other-code', { kind: 'alone' }];
  return has('same') && earlier.length === 0 && !has('former')
    ? doubt('the partner is not named by a code')
    : ['remark', { kind: 'aside' }];
}

/** What one statement says on the course's other codes. */
export function readCrosslist({ tokens, label, paragraph, sentence }: Parsed, context: Context): CrosslistClaim[] {
  const strict = (label ?? paragraph) === 'crosslist';
  let earlier: readonly CourseCode[] = [];
  const clauses = clausesOf(withoutTitles(tokens, context.numbering), {
    isRemark: (inner) => inner.some((token) => !token.mention && /^\p{L}{3}/u.test(token.word) && token.word !== 'and'),
    staysShut: (word, rest) =>
      word === ';' && rest[0]?.mention !== undefined && rest.slice(1, 2).every((token) => /^[;,.]$/.test(token.word)),
  });
  return clauses.flatMap(({ tokens: own }, index) => {
    const marks = markCrosslist(own.flatMap((token) => token.inner ?? token));
    const found = strict
      ? readUnderLabel(marks, earlier, index === 0 && label === 'crosslist')
      : readInDescription(marks);
    const ended = !strict && !found && earlier.length > 0 && hasTag(marks, 'inactive');
    if (found?.[1].kind === 'partners') earlier = found[1].courses;
    else if (found?.[1].kind === 'retired' && index > 0)
      earlier = clauses[index]?.lead === '(' ? earlier : found[1].courses;
    const [construction, meaning] = ended ? doubt('a listing may have ended') : (found ?? []);
    return construction && meaning ? { ...meaning, construction, sentence } : [];
  });
}
