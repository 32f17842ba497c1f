import { courseCode, numberOf, subjectOf, type CourseCode } from '../../../domain/course-code.ts';
import { codeAt, countsSomething, isCourseNumber, subjectAt, withSuffixes, type Found } from './course-codes.ts';
import { digitCount, shapeOf, type Numbering } from './numbering.ts';
import { wordSet } from './phrases.ts';
import { isCapitalised, isWord, isYear, tokenOf, type Mention, type Token } from './tokens.ts';

const JOINERS = wordSet(', and or and/or ( ) ; either both plus');

/** The words after which a number alone is a course: "one of 101, 102", "credit in 3107". */
const LEADERS = wordSet(`, and or and/or ( ) ; : either both plus in for with taken completed passed take complete after
  course courses prerequisite corequisite concurrent formerly former requires`);
const LEADERS_OF = wordSet('one two three any all completion either both');

const hasDigit = (token: Token | undefined): boolean => token !== undefined && /\d/.test(token.text);

function withNumber(code: CourseCode, number: string): CourseCode {
  return code.includes(' ') ? courseCode(subjectOf(code), number) : code.replace(/[^.:-]+$/, number);
}

/** What follows a slash or a hyphen: a whole code, a number, or only the letter after the number. */
function continuationAt(tokens: readonly Token[], at: number, last: CourseCode, numbering: Numbering) {
  const token = tokens[at];
  const whole = codeAt(tokens, at, numbering);
  if (whole || !token) return whole;
  if (isCourseNumber(token) && !countsSomething(tokens, at)) {
    const shortened = /^\d+$/.test(token.text) && token.text.length < digitCount(numberOf(last)) - 1;
    // "MATH 2010/11" gives only the digits that change.
    const number = shortened
      ? numberOf(last).replace(/\D+$/, '').slice(0, -token.text.length) + token.text
      : token.text;
    return { codes: [withNumber(last, number)], next: at + 1 };
  }
  if (!token.glued || !/^(?:[A-Z]{1,2}|[a-e])$/.test(token.text)) return undefined;
  return { codes: [withNumber(last, numberOf(last).replace(/[A-Z]+$/, '') + token.text.toUpperCase())], next: at + 1 };
}

function follows(first: CourseCode, second: CourseCode): boolean {
  const [a, b] = [first, second].map((code) => /(\d+)([A-Z]*)$/.exec(code));
  if (!a || !b) return false;
  const step = Number(b[1]) - Number(a[1]);
  if (step !== 0) return step === 1;
  const [from = '', to = ''] = [a[2], b[2]];
  return from === '' || (from.length === to.length && to > from && isNextLetter(from, to));
}

function isNextLetter(from: string, to: string): boolean {
  return Array.from(to, (letter, at) => letter.charCodeAt(0) - from.charCodeAt(at)).every(
    (step) => step === 0 || step === 1,
  );
}

/** Takes in the slashes and hyphens after a code. */
function extend(tokens: readonly Token[], found: Found, numbering: Numbering): Mention & Found {
  const codes = [...found.codes];
  const joints = new Set<Mention['joined']>(codes.length > 1 ? ['any'] : []);
  let { next } = found;
  for (let last = codes.at(-1); last; last = codes.at(-1)) {
    const joint = tokens[next];
    const isJoint =
      joint?.word === '/' ||
      (joint?.word === 'through' && !isYear(tokens[next + 1])) ||
      (joint?.word === '-' && joint.glued);
    // "MATH 110/6.0" gives the course's units.
    if (joint?.word === '/' && /^\d\.\d$/.test(tokens[next + 1]?.text ?? '') && last.includes(' ')) {
      next += 2;
      continue;
    }
    const more = isJoint ? continuationAt(tokens, next + 1, last, numbering) : undefined;
    if (!more?.codes[0]) break;
    // One digit after a hyphen may be part of the number: "ECON 310-2".
    const isSequence =
      joint?.word === '-' && follows(last, more.codes[0]) && !/^\d$/.test(tokens[next + 1]?.text ?? '');
    joints.add(joint?.word === '/' ? 'any' : isSequence ? 'all' : 'range');
    codes.push(...more.codes);
    next = more.next;
  }
  const [joined = 'all', other] = joints;
  return { codes, joined: other ? 'range' : joined, next };
}

/** Small letters after a number are the terms of a course: "Ph 12 abc" is all of 12a, 12b and 12c. */
function withTermLetters(tokens: readonly Token[], found: Mention & Found): Mention & Found {
  const [number, next, after] = tokens.slice(found.next - 1, found.next + 2);
  const isSpaced =
    /\d$/.test(number?.text ?? '') &&
    /^(?:a?b?c?d?|x)$/.test(next?.text ?? '-') &&
    (!isWord(after) || JOINERS.has(after?.word ?? '') || /^(?:recomm|is|may|taken)/.test(after?.word ?? ''));
  const letters = isSpaced ? next?.text : /\d(a?b?c?d?)$/.exec(number?.text ?? '')?.[1];
  if (!letters || (!isSpaced && letters.length < 2)) return found;
  const codes = found.codes.flatMap((code) =>
    Array.from(letters.toUpperCase(), (letter) => code.replace(/[A-Z]*$/, letter)),
  );
  const joined = letters.length === 1 ? found.joined : found.codes.length === 1 ? 'all' : 'range';
  return { codes, joined, next: found.next + Number(isSpaced) };
}

/** A subject that borrows the number of a code further on: "CHE, MSE, and PTFE 6751". */
function borrowerAt(
  tokens: readonly Token[],
  at: number,
  before: readonly Token[],
  numbering: Numbering,
): Found | undefined {
  const subject = /^[A-Z].*[A-Z]$/.test(tokens[at]?.text ?? '') ? subjectAt(tokens, at, numbering) : undefined;
  if (!subject) return undefined;
  const lead = before
    .slice(-16)
    .findLast((token) => token.word !== ',' && !(token.mention && token.end - token.start <= 5));
  if (lead ? !/^(?:with|as)$/.test(lead.word) : !subject.known) return undefined;
  for (let place = subject.next, hops = 0; hops < 6; hops++) {
    const from = place;
    while (/^(?:,|and|or)$/.test(tokens[place]?.word ?? '') && place < from + 2) place++;
    if (place === from) return undefined;
    const [code] = codeAt(tokens, place, numbering)?.codes ?? [];
    if (code) return { codes: [courseCode(subject.name, numberOf(code))], next: subject.next };
    place = subjectAt(tokens, place, numbering)?.next ?? tokens.length;
  }
  return undefined;
}

interface Setting {
  readonly numbering: Numbering;
  /** In a list of requisites, the entry's own code, which lends its subject to a number that has none. */
  readonly own?: CourseCode | undefined;
}

function bareNumberAt(
  tokens: readonly Token[],
  at: number,
  before: readonly Token[],
  last: CourseCode | undefined,
  setting: Setting,
) {
  const token = tokens[at];
  const lender = last ?? setting.own;
  if (lender === undefined || !isCourseNumber(token) || countsSomething(tokens, at)) return undefined;
  if (!lender.includes(' ')) {
    const code = withNumber(lender, token.text);
    return last && setting.numbering.shapes.has(shapeOf(code)) ? { codes: [code], next: at + 1 } : undefined;
  }
  const digits = digitCount(token.text);
  const isUsual = setting.numbering.lengths.has(digits) || digits === digitCount(numberOf(lender));
  if (!isUsual || (token.text.includes('.') && !lender.includes('.') && digits < 3)) return undefined;
  const run = before.slice(-3);
  const anchor = run.findLast((earlier) => !JOINERS.has(earlier.word));
  const inSeries = anchor?.mention !== undefined && anchor !== run.at(-1);
  const lead = run.at(-1)?.word;
  const followsCourse = (run.at(lead === 'from' ? -2 : -1)?.word ?? '').startsWith('course');
  const isLed =
    lead === undefined ||
    followsCourse ||
    LEADERS.has(lead) ||
    (lead === 'of' && LEADERS_OF.has(run.at(-2)?.word ?? ''));
  const standsAlone =
    /^(?:[,;.(]|and|or)$/.test(tokens[at + 1]?.word ?? '.') &&
    (followsCourse || (lead === undefined && (token.text.length > 1 || tokens[at + 1]?.word === ',')));
  const isSmallCount = /^\d{1,2}$/.test(token.text) && !inSeries && !standsAlone;
  if (!inSeries && (setting.own === undefined || !isLed || isSmallCount || anchor?.value !== undefined))
    return undefined;
  if (/^\d$/.test(token.text) && tokens[at + 1]?.word === 'of') return undefined;
  return { codes: [courseCode(subjectOf(lender), token.text)], next: at + 1 };
}

/** Some campuses give majors codes that look like courses: "restricted to MC 25 and MC 27 majors". */
function withoutMajorCodes(tokens: readonly Token[]): Token[] {
  const kept = [...tokens];
  let isMajor = false;
  for (let at = tokens.length - 1, token = tokens[at]; token; token = tokens[--at]) {
    const { mention } = token;
    if (mention && isMajor && digitCount(numberOf(mention.codes[0] ?? '')) === 2)
      kept[at] = tokenOf(token.text, '#major', token, token.glued);
    else if (!/^(?:,|and|or)$/.test(token.word))
      isMajor = /^majors?$/.test(token.word) && tokens[at - 1]?.mention !== undefined;
  }
  return kept;
}

/** Makes one `#course` token of each mention of a course, with omitted subjects filled in. */
export function markCourses(given: readonly Token[], setting: Setting): Token[] {
  const { numbering } = setting;
  const tokens = numbering.hasSuffixes ? withSuffixes(given) : given;
  const marked: Token[] = [];
  let last: CourseCode | undefined;
  for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
    const isNear = hasDigit(token) || hasDigit(tokens[at + 1]) || isCapitalised(token);
    // After "STAT GR5204", "GR5205" is a number and no code.
    const isLettered = last !== undefined && /^[A-Z]{2}\d/.test(token.text) && /^[A-Z]{2}\d/.test(numberOf(last));
    const found = isNear
      ? ((isLettered ? undefined : codeAt(tokens, at, numbering)) ??
        bareNumberAt(tokens, at, marked, last, setting) ??
        borrowerAt(tokens, at, marked, numbering))
      : undefined;
    if (!found) {
      marked.push(token);
      at++;
      continue;
    }
    const { next, codes, joined } = withTermLetters(tokens, extend(tokens, found, numbering));
    const mention = {
      codes: numbering.hasDecimals ? codes : codes.map((code) => code.replace(/\.0[36]$/, '')),
      joined,
    };
    const end = tokens[next - 1]?.end ?? token.end;
    marked.push(tokenOf(mention.codes.join(' '), '#course', { start: token.start, end }, token.glued, { mention }));
    last = mention.codes.at(-1);
    at = next;
  }
  return marked.some((token) => token.word.startsWith('major')) ? withoutMajorCodes(marked) : marked;
}
