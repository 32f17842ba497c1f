import { numberOf, subjectOf, type CourseCode } from '../../domain/course-code.ts';

// Whether a quote really has the course or the number that a model took from it.

const ONES = 'zero one two three four five six seven eight nine'.split(' ');
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const TENS = 'twenty thirty forty fifty sixty'.split(' ');
const TIMES = ['', 'once', 'twice', 'thrice'];

const COMPOUND = `(?:${TENS.join('|')})(?:[- ](?:${ONES.join('|')}))?`;
const IN_WORDS = [COMPOUND, ...ONES, ...TEENS, ...TIMES.slice(1)].join('|');
const NUMBER = new RegExp(String.raw`\d+(?:\.\d+)?|\b(?:${IN_WORDS})\b`, 'gi');

function valueOfWord(word: string): number {
  if (TENS.includes(word)) return 20 + 10 * TENS.indexOf(word);
  return Math.max([...ONES, ...TEENS].indexOf(word), TIMES.indexOf(word));
}

const UNITS = {
  credits: /^(?:\)| ?\(\d+\))?[\s-]*(?:(?:total|semester|quarter)\s+)?(?:credit|unit|hour|hr|cr\b)/i,
  times: /^(?:\)| ?\(\d+\))?[\s-]*(?:(?:total|more|additional|further)\s+)?(?:time|enrol|attempt)/i,
};

/** "8 credits" is not 8 times, and "twice" is not 2 credits. */
export function hasNumber(quote: string, value: number, unit: keyof typeof UNITS): boolean {
  const otherUnit = UNITS[unit === 'times' ? 'credits' : 'times'];
  return [...quote.matchAll(NUMBER)].some(({ 0: printed, index }) => {
    if (otherUnit.test(quote.slice(index + printed.length))) return false;
    if (unit === 'credits' && TIMES.includes(printed.toLowerCase())) return false;
    const words = printed.toLowerCase().split(/[- ]/);
    return value === (/^\d/.test(printed) ? Number(printed) : words.reduce((sum, word) => sum + valueOfWord(word), 0));
  });
}

/** A capitalised word, or several joined by slashes, that a course number follows. */
const SUBJECT_BEFORE_NUMBER = /\b([A-Z][A-Za-z&]{0,15}(?:\/[A-Z][A-Za-z&]{0,15}){0,5})(?:[ -]\s*(?=[A-Z]?\d)|(?=\d))/g;

const escapeForPattern = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** `2B` is printed in `2B` and in the sequence `2A-B`. */
function patternOf(number: string): RegExp {
  const plain = number.replace(/^0+(?=\d)/, '');
  const [, digits, suffix] = /^(\d+)([A-Z]{1,2})$/.exec(plain) ?? [];
  const inSequence = digits && suffix ? `|${digits}(?:[A-Z]{1,2}[-/]){1,6}${suffix}` : '';
  return new RegExp(String.raw`(?<!\d|\d\.|\b[A-Z])0*(?:${escapeForPattern(plain)}${inSequence})(?![A-Z\d]|\.\d)`, 'g');
}

/** A number with no subject of its own has the last one before it, or else the entry's. */
export function hasCourse(quote: string, course: CourseCode, entry: CourseCode): boolean {
  if (!course.includes(' ')) return patternOf(course).test(quote);
  const words = subjectOf(course).split(' ');
  const subjects = [...quote.matchAll(SUBJECT_BEFORE_NUMBER)].filter(([, subject = '']) => subject.length > 1);
  return [...quote.matchAll(patternOf(numberOf(course)))].some(({ index }) => {
    const printed = subjects.findLast((subject) => subject.index < index)?.[1]?.toUpperCase();
    if (printed === undefined) return subjectOf(course) === subjectOf(entry);
    const isWhole = words.length === 1 || quote.toUpperCase().includes(words.join(' '));
    return isWhole && [printed, ...printed.split('/')].includes(words.at(-1) ?? '');
  });
}

/** A plain code in the quote that is none of the given courses. */
export function courseLeftOut(quote: string, courses: readonly CourseCode[]): string | undefined {
  const joined = (code: string): string => code.replaceAll(' ', '').replace(/(?<=\D)0+/, '');
  const taken = courses.map(joined);
  return quote
    .match(/\b[A-Z]{2,8} ?\d{1,5}[A-Z]{0,2}\b/g)
    ?.find((code) => !taken.some((one) => one.endsWith(joined(code))));
}
