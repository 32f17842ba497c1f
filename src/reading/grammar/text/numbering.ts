import type { Entry } from '../../../domain/catalog.ts';
import { courseKey, numberOf, subjectOf, type CourseCode } from '../../../domain/course-code.ts';

/** How one catalog writes its codes, learnt from its own headings. */
export interface Numbering {
  /** Each subject under its letters alone, so that `Bio Sci` and `BIOSCI` find `BIO SCI`. */
  readonly subjects: ReadonlyMap<string, string>;
  /** The counts of digits that its course numbers have. */
  readonly lengths: ReadonlySet<number>;
  /** The mark inside codes that are all figures, as in `6.3700` or `15-122`. */
  readonly figures: '.' | '-' | undefined;
  /** The shapes of its codes in three parts, as `99:999:999` for `01:198:111`. */
  readonly shapes: ReadonlySet<string>;
  /** Whether its numbers end in a hyphen and a figure, as `220-1` does. */
  readonly hasSuffixes: boolean;
  /** Whether any of its numbers has a decimal part. If none has, the `.03` of `BIOL 2060.03` is no part of a code. */
  readonly hasDecimals: boolean;
  readonly titleOf: (code: CourseCode) => string | undefined;
}

export function subjectKey(subject: string): string {
  return subject.toUpperCase().replace(/[\s._-]/g, '');
}

export function digitCount(number: string): number {
  return /\d+/.exec(number)?.[0].length ?? 0;
}

export function shapeOf(code: string): string {
  return code.replace(/\d/g, '9').replace(/[A-Z]/g, 'A');
}

/** A count of digits that fewer entries than this have is a slip, and no habit. */
const RARE_SHARE = 0.005;

export function numberingOf(entries: readonly Entry[]): Numbering {
  const subjects = new Map<string, string>();
  const counts = new Map<number, number>();
  const shapes = new Set<string>();
  let figures: Numbering['figures'];
  let suffixed = 0;
  for (const { course } of entries) {
    const length = digitCount(numberOf(course));
    counts.set(length, (counts.get(length) ?? 0) + 1);
    if (course.includes(' ')) suffixed += Number(numberOf(course).includes('-'));
    else if (/[.:-].+[.:-]/.test(course)) shapes.add(shapeOf(course));
    else figures = course.includes('.') ? '.' : '-';
    for (const subject of [subjectOf(course), ...subjectOf(course).split('/')]) {
      subjects.set(subjectKey(subject), subject);
    }
  }
  const usual = [...counts].filter(([, count]) => count >= entries.length * RARE_SHARE);
  let titles: Map<string, string> | undefined;
  return {
    subjects,
    lengths: new Set(usual.map(([length]) => length)),
    figures,
    shapes,
    hasDecimals: entries.some(({ course }) => course.includes('.')),
    hasSuffixes: suffixed > entries.length / 2,
    titleOf: (code) =>
      (titles ??= new Map(entries.map(({ course, title }) => [courseKey(course), title]))).get(courseKey(code)),
  };
}
