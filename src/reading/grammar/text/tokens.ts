import type { CourseCode } from '../../../domain/course-code.ts';
import { remembering } from '../../../domain/memo.ts';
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
  readonly value?: number | undefined;
  readonly mention?: Mention | undefined;
  /** The tokens between a pair of brackets, once these are nested. */
  readonly inner?: readonly Token[] | undefined;
}

const REQUISITE = String.raw`(?:pre|co)[- ]?(?:re)?q(?:u?[ie][a-z]*|s)?\b(?:\(s\))?`;
const IS_REQUISITE = new RegExp(`^${REQUISITE}$`);
const ALPHANUMERIC = String.raw`[a-z0-9\u00c0-\u024f]+`;
const TOKEN = new RegExp(
  String.raw`${REQUISITE}|and ?/ ?or\b|w/(?!o)|can(?=not\b)|${ALPHANUMERIC}(?:['’&._]${ALPHANUMERIC})*(?:\(s\))?|\S`,
  'gi',
);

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
    consent: 'cons',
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
    none: 'nil',
    permission: 'perm',
    phd: 'ph.d',
    program: 'programme',
    senior: 'sr',
    sophomore: 'soph',
    toward: 'towards',
    will: "you'll we'll",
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

function spellingOf(text: string): string {
  const lower = text.toLowerCase();
  if (lower.length < 4 || !/[q'’/(]/.test(lower)) return SPELLINGS.get(lower) ?? lower;
  if (IS_REQUISITE.test(lower)) return lower.startsWith('p') ? 'prerequisite' : 'corequisite';
  if (/^and ?\//.test(lower)) return 'and/or';
  const plain = lower.replaceAll('’', "'").replace('(s)', 's');
  return SPELLINGS.get(plain) ?? plain.replace(/'s$/, '');
}

/** Every token has every key, in one order, which the engine reads several times faster. */
export function tokenOf(
  text: string,
  word: string,
  { start, end }: Span,
  glued: boolean,
  extras?: Pick<Token, 'value' | 'mention' | 'inner'>,
): Token {
  return { text, word, start, end, glued, value: extras?.value, mention: extras?.mention, inner: extras?.inner };
}

const lexemeOf = remembering((text): Pick<Token, 'text' | 'word' | 'value'> => {
  const word = spellingOf(text);
  return { text, word, value: /^\d+(?:\.\d+)?$/.test(word) ? Number(word) : NUMBER_WORDS.get(word) };
});

/** Splits a stretch of a text into words, numbers and marks of punctuation. */
export function tokenize(text: string, span: Span): Token[] {
  const tokens: Token[] = [];
  const stretch = text.slice(span.start, span.end);
  let last = -1;
  for (const piece of stretch.match(TOKEN) ?? []) {
    const at = stretch.indexOf(piece, last);
    const { text: printed, word, value } = lexemeOf(piece);
    const start = span.start + at;
    tokens.push({
      text: printed,
      word,
      start,
      end: start + piece.length,
      glued: at === last,
      value,
      mention: undefined,
      inner: undefined,
    });
    last = at + piece.length;
  }
  return tokens;
}

export function isWord(token: Token | undefined): boolean {
  const first = token?.word.charCodeAt(0) ?? 0;
  return (first >= 97 && first <= 122) || (first > 127 && /^\p{L}/u.test(token?.word ?? ''));
}

export function isCapitalised(token: Token | undefined): boolean {
  const first = token?.text.charCodeAt(0) ?? 0;
  if (first < 128) return first >= 65 && first <= 90 && isWord(token);
  return isWord(token) && token?.text[0] !== token?.text[0]?.toLowerCase();
}

export function isYear(token: Token | undefined): boolean {
  return token?.value !== undefined && /^(?:19|20)\d\d$/.test(token.text);
}

/** A letter such as `C` or `B-`, or grade points such as `2.0`. */
export function isGrade({ text }: Token): boolean {
  return text.length <= 4 && text < 'T' && /^(?:[A-DPS][+-]?|[0-4]\.\d\d?)$/.test(text);
}

/** Makes one token of `C-`, `twenty-four` and `twelve (12)`, and drops the hyphens that join words. */
export function joinCompounds(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (!token) break;
    if (token.value === undefined && token.word.length > 1) {
      joined.push(token);
      continue;
    }
    const [last, next] = [joined.at(-1), tokens[at + 1]];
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
  const codes: CourseCode[] = [];
  for (const { mention, inner } of tokens)
    if (mention || inner) codes.push(...(mention?.codes ?? codesIn(inner ?? [])));
  return codes;
}

/** The source's own words for a run of tokens. */
export function wordsOf(text: string, tokens: readonly Token[]): string {
  return text.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0).replace(/\s+/g, ' ');
}
