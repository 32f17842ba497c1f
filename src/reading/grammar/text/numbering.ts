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
  readonly titleOf: (code: CourseCode) => string | undefined;
}

export function subjectKey(subject: string): string {
  return subject.toUpperCase().replace(/[\s.-]/g, '');
}

export function digitCount(number: string): number {
  return /\d+/.exec(number)?.[0].length ?? 0;
}

/** A count of digits that fewer entries than this have is a slip, and no habit. */
const RARE_SHARE = 0.005;

export function numberingOf(entries: readonly Entry[]): Numbering {
  const subjects = new Map<string, string>();
  const counts = new Map<number, number>();
  let figures: Numbering['figures'];
  for (const { course } of entries) {
    const length = digitCount(numberOf(course));
    counts.set(length, (counts.get(length) ?? 0) + 1);
    if (!course.includes(' ')) figures = course.includes('.') ? '.' : '-';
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
    titleOf: (code) =>
      (titles ??= new Map(entries.map(({ course, title }) => [courseKey(course), title]))).get(courseKey(code)),
  };
}
