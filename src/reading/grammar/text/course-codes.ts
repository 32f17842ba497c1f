import { courseCode, type CourseCode } from '../../../domain/course-code.ts';
import { digitCount, shapeOf, subjectKey, type Numbering } from './numbering.ts';
import { wordSet } from './phrases.ts';
import { tokenOf, type Token } from './tokens.ts';

/** Codes found at a place among the tokens, and the place after them. */
export interface Found {
  readonly codes: readonly CourseCode[];
  readonly next: number;
}

const NUMBER = /^(?:[A-Z]{0,2}\d{1,5}(?:\.\d{1,3})?(?:[A-Z]{1,4}\d?|[a-z]{1,3}|[a-z]L|-\d\d?)?|\d[A-Z]\d\d|\dX{2,4})$/;
const ORDINAL = /^\d+(?:st|nd|rd|th|s|cr|hr|hrs|am|pm)$/;

/** Capitals that stand before a number without being a subject. */
const TESTS = wordSet('act aleks ap covid gce ge gmat gpa gre ib ielts iso sat toefl ii iii iv');
const WORDS = wordSet(
  'and no not of or fall spring summer winter room level area grade part year section phase step score in to for with from the',
);

/** A number before one of these counts something else. */
const MEASURES = wordSet(`credit~ unit~ hour~ level~ % point~ gpa semester~ quarter~ year~ week~ time~ student~ percent
  average score~ upper lower minimum graduate undergraduate additional + course~ term~ cumulative overall`);

export function isCourseNumber(token: Token | undefined): token is Token {
  return token !== undefined && NUMBER.test(token.text) && !ORDINAL.test(token.text);
}

export function countsSomething(tokens: readonly Token[], at: number): boolean {
  const [next, after] = [tokens[at + 1], tokens[at + 2]];
  if (next?.word === '-' && next.glued) return after !== undefined && MEASURES.has(after.word);
  // A capital starts the course's title: "ECON 101 Credit Markets".
  return next !== undefined && MEASURES.has(next.word) && !/^\p{Lu}\p{Ll}/u.test(next.text);
}

function subjectIn(text: string, numbering: Numbering): { name: string; known: boolean } | undefined {
  const known = numbering.subjects.get(subjectKey(text));
  if (known !== undefined && /^\p{L}/u.test(text)) {
    const isPlainWord = text !== text.toUpperCase() && (WORDS.has(text.toLowerCase()) || /^[a-z]{1,2}$/.test(text));
    return isPlainWord || text === 'OR' ? undefined : { name: known, known: true };
  }
  const looksLikeOne =
    /^(?:[A-Z]_[A-Z]{1,4}|[A-Z][A-Z&]{1,7}(?:_[A-Z]{1,4}|-[A-Z]{1,2})?|[A-Z][a-z][A-Z]{1,2}|[A-Z][a-z]{2,4}[A-Z]{2,3}[a-z]{0,3}|Math|Econ|Chem|Phys|Biol|Stat)$/.test(
      text,
    );
  return looksLikeOne && !TESTS.has(text.toLowerCase().replace(/-.*/, '')) && !WORDS.has(text.toLowerCase())
    ? { name: text, known: false }
    : undefined;
}

const LONGEST_SUBJECT = 4;

/** The subject that starts here. It may run over several tokens, as `BIO SCI` and `CRM/LAW` do. */
export function subjectAt(tokens: readonly Token[], at: number, numbering: Numbering) {
  let found: { name: string; known: boolean; next: number } | undefined;
  let text = '';
  for (let next = at + 1; next <= at + LONGEST_SUBJECT; next++) {
    const token = tokens[next - 1];
    if (!token || !/^[A-Za-z&/-]/.test(token.text)) break;
    text += token.text;
    if (token.word === '-') continue;
    const subject = subjectIn(text, numbering);
    const isOneWord = next === at + 1 || (next === at + 3 && token.glued && tokens[at + 1]?.word === '-');
    if (subject && (subject.known || isOneWord)) found = { name: subject.name, known: subject.known, next };
  }
  return found;
}

function fits(subject: { name: string; known: boolean }, number: string, numbering: Numbering): boolean {
  const digits = digitCount(number);
  if (/^\d\.\d/.test(number)) return false;
  return (
    numbering.lengths.has(digits) ||
    digits >= 3 ||
    /^\d+[A-C]$/.test(number) ||
    (subject.known && (digits === 2 || numbering.titleOf(courseCode(subject.name, number)) !== undefined)) ||
    subject.name.includes('-')
  );
}

function codeInFigures(tokens: readonly Token[], at: number, numbering: Numbering): Found | undefined {
  const [first, dash, second] = tokens.slice(at, at + 3);
  if (!first || countsSomething(tokens, at)) return undefined;
  if (numbering.figures === '.') {
    const isCode = /^(?:\d{1,2}[A-Z]?|[A-Z]{2,3})\.(?:[A-Z]{0,3}\d{2,4}[A-Z]{0,2}|[A-Z]\d|[A-Z]\w[A-Z]?)$/;
    const code = first.text.replace(/(?<=\d)J$/, '');
    const jointMark = tokens[at + 1]?.text === '[' && tokens[at + 2]?.text === 'J' ? 3 : 0;
    return isCode.test(code) && /^\d|\d$/.test(code) ? { codes: [code], next: at + 1 + jointMark } : undefined;
  }
  if (/^\d{5}$/.test(first.text)) return { codes: [`${first.text.slice(0, 2)}-${first.text.slice(2)}`], next: at + 1 };
  if (!/^\d\d$/.test(first.text) || dash?.word !== '-' || !second || !/^\d{3}$/.test(second.text)) return undefined;
  return countsSomething(tokens, at + 2) ? undefined : { codes: [`${first.text}-${second.text}`], next: at + 3 };
}

const MOST_PARTS = 5;

function codeInThreeParts(tokens: readonly Token[], at: number, { shapes }: Numbering): Found | undefined {
  let text = '';
  for (let next = at + 1; next <= at + MOST_PARTS && (next === at + 1 || tokens[next - 1]?.glued); next++) {
    text += tokens[next - 1]?.text ?? '';
    if (shapes.has(shapeOf(text))) return { codes: [text], next };
  }
  return undefined;
}

/** Makes one token of `220-1`. */
export function withSuffixes(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const [number, hyphen] = joined.slice(-2);
    if (number && hyphen?.word === '-' && hyphen.glued && /^\d{3,}-\d\d?$/.test(`${number.text}-${token.text}`)) {
      const text = `${number.text}-${token.text}`;
      joined.splice(-2, 2, tokenOf(text, text, { start: number.start, end: token.end }, number.glued));
    } else joined.push(token);
  }
  return joined;
}

/** Spares most capitals the search for a subject. */
function leadsNumber(tokens: readonly Token[], at: number): boolean {
  for (let place = at + 1; place <= at + LONGEST_SUBJECT + 1; place++) {
    const text = tokens[place]?.text ?? '';
    if (text === '/' || /\d/.test(text)) return true;
    if (!/^[A-Z&.:*-]/.test(text)) return false;
  }
  return false;
}

/** A subject with its number: `CS 225`, `CS225`, `CS-225`, and `CS/ECE 374`, which is two codes. */
export function codeAt(tokens: readonly Token[], at: number, numbering: Numbering): Found | undefined {
  const unspaced =
    (numbering.shapes.size > 0 ? codeInThreeParts(tokens, at, numbering) : undefined) ??
    (numbering.figures && codeInFigures(tokens, at, numbering));
  if (unspaced) return unspaced;
  const subject = leadsNumber(tokens, at) ? subjectAt(tokens, at, numbering) : undefined;
  if (subject) {
    const joint = tokens[subject.next];
    const partner = joint?.word === '/' && at + LONGEST_SUBJECT > subject.next ? subject.next + 1 : undefined;
    const shared = partner === undefined ? undefined : sharedNumberAt(tokens, partner, numbering);
    if (shared) return { codes: [courseCode(subject.name, shared.number), ...shared.codes], next: shared.next };
    const isJoined =
      joint?.glued && (/^[-.*]$/.test(joint.word) || (joint.word === ':' && tokens[subject.next + 1]?.glued));
    const place = subject.next + (isJoined ? 1 : 0);
    const number = tokens[place];
    if (isCourseNumber(number) && fits(subject, number.text, numbering) && !isLevel(tokens, place)) {
      return { codes: [courseCode(subject.name, number.text)], next: place + 1 };
    }
  }
  const [, letters, number] = /^([A-Za-z][A-Za-z&]+)\.?(\d.*)$/.exec(tokens[at]?.text ?? '') ?? [];
  const joined = letters === undefined ? undefined : subjectIn(letters, numbering);
  if (!joined || number === undefined || !NUMBER.test(number) || !fits(joined, number, numbering)) return undefined;
  if (!joined.known && digitCount(number) < 3 && !/^\d\d[A-Z]\d$/.test(number)) return undefined;
  return isLevel(tokens, at) ? undefined : { codes: [courseCode(joined.name, number)], next: at + 1 };
}

/** "A MATH 300-level course" names no course. */
function isLevel(tokens: readonly Token[], at: number): boolean {
  return /00$/.test(tokens[at]?.text ?? '') && tokens.slice(at + 1, at + 3).some((token) => token.word === 'level');
}

const MOST_SHARING = 8;

function sharedNumberAt(tokens: readonly Token[], at: number, numbering: Numbering) {
  // The cut keeps a long row of slashes from being searched again at each of its words.
  const found = codeAt(tokens.slice(at, at + 2 * MOST_SHARING), 0, numbering);
  const number = found?.codes[0]?.split(' ').at(-1);
  return found && number !== undefined ? { codes: found.codes, number, next: at + found.next } : undefined;
}
