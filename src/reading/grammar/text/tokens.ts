import type { CourseCode } from '../../../domain/course-code.ts';
import type { Span } from '../../../domain/source.ts';

/** One or more codes written as a unit: `CS 225`, `PHYS 2A-B` (all), `CS/ECE 374` (any), `MUSC 271-295` (range). */
export interface Mention {
  readonly codes: readonly CourseCode[];
  readonly joined: 'all' | 'any' | 'range';
}

export interface Token extends Span {
  readonly text: string;
  /** The spelling that phrases match: lower case and unabbreviated, or `#course`. */
  readonly word: string;
  /** No space comes before it. */
  readonly glued: boolean;
  readonly value?: number;
  readonly mention?: Mention;
  /** The tokens between a pair of brackets, once these are nested. */
  readonly inner?: readonly Token[];
}

const TOKEN =
  /(?<requisite>(?:pre|co)[- ]?(?:re)?q(?:u?[ie][a-z]*|s)?\b(?:\(s\))?)|and ?\/ ?or\b|w\/(?!o)|can(?=not\b)|[\p{L}\p{N}]+(?:['’&.][\p{L}\p{N}]+)*|\S/giu;

const SPELLINGS = new Map(
  Object.entries({
    and: '&',
    '-': '– — ‐ ‑ −',
    '(': '[ {',
    ')': '] }',
    not: "can't don't doesn't isn't aren't won't haven't hasn't needn't",
    adviser: 'advisor',
    advisers: 'advisors',
    catalog: 'catalogue',
    concurrent: 'concur conc',
    credits: 'cr crs',
    department: 'dept',
    enroll: 'enrol',
    enrollment: 'enrolment',
    enrollments: 'enrolments',
    equivalent: 'equiv',
    graduate: 'grad',
    honors: 'honours',
    hours: 'hrs hr',
    instructor: 'instr inst',
    junior: 'jr',
    maximum: 'max',
    minimum: 'min',
    permission: 'perm',
    phd: 'ph.d',
    program: 'programme',
    senior: 'sr',
    sophomore: 'soph',
    toward: 'towards',
    with: 'w/',
    undergraduate: 'undergrad ugrad',
    undergraduates: 'undergrads',
  }).flatMap(([word, spellings]) => spellings.split(' ').map((spelling) => [spelling, word] as const)),
);

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const NUMBER_WORDS = new Map([
  ...SMALL.map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
]);

function spellingOf(text: string, isRequisite: boolean): string {
  const lower = text.toLowerCase().replaceAll('’', "'");
  if (isRequisite) return lower.startsWith('p') ? 'prerequisite' : 'corequisite';
  if (/^and ?\//.test(lower)) return 'and/or';
  return SPELLINGS.get(lower) ?? (lower.endsWith("'s") ? lower.slice(0, -2) : lower);
}

/** Splits a stretch of a text into words, numbers and marks of punctuation. */
export function tokenize(text: string, span: Span): Token[] {
  const tokens: Token[] = [];
  for (const match of text.slice(span.start, span.end).matchAll(TOKEN)) {
    const start = span.start + match.index;
    const word = spellingOf(match[0], match.groups?.requisite !== undefined);
    const token = { text: match[0], word, start, end: start + match[0].length, glued: tokens.at(-1)?.end === start };
    const value = /^\d+(\.\d+)?$/.test(word) ? Number(word) : NUMBER_WORDS.get(word);
    tokens.push(value === undefined ? token : { ...token, value });
  }
  return tokens;
}

export function isWord(token: Token | undefined): boolean {
  return token !== undefined && /^\p{L}/u.test(token.word);
}

export function isCapitalised(token: Token | undefined): boolean {
  return token !== undefined && token.mention === undefined && /^\p{Lu}/u.test(token.text);
}

/** A letter such as `C` or `B-`, or grade points such as `2.0`. */
export function isGrade(token: Token): boolean {
  return /^(?:[A-DPS][+-]?|[0-4]\.\d\d?)$/.test(token.text);
}

/** Makes one token of `C-`, `twenty-four` and `twelve (12)`, and drops the hyphens that join words. */
export function joinCompounds(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const [last, token, next] = [joined.at(-1), tokens[at], tokens[at + 1]];
    if (!token) break;
    const joinsWords = token.word === '-' && token.glued && next?.glued === true && isWord(next);
    if (last && /^[A-D]$/.test(last.text) && token.glued && /^[+-]$/.test(token.word) && !joinsWords) {
      joined[joined.length - 1] = { ...last, text: last.text + token.word, word: '#grade', end: token.end };
    } else if (last && TENS.includes(last.word) && isWord(token) && token.value !== undefined && token.value < 10) {
      joined[joined.length - 1] = { ...last, word: '#number', value: (last.value ?? 0) + token.value, end: token.end };
    } else if (last?.value !== undefined && token.word === '(' && next?.value === last.value) {
      if (tokens[at + 2]?.word === ')') at += 2;
      else joined.push(token);
    } else if (!joinsWords && !/^["“”‘’'*]$/.test(token.word)) {
      joined.push(token);
    }
  }
  return joined;
}

export function codesIn(tokens: readonly Token[]): CourseCode[] {
  return tokens.flatMap((token) => token.mention?.codes ?? (token.inner ? codesIn(token.inner) : []));
}

/** The source's own words for a run of tokens. */
export function wordsOf(text: string, tokens: readonly Token[]): string {
  return text.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0).replace(/\s+/g, ' ');
}
