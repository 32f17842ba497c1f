import { parseCourseCode, type CourseCode } from '../../domain/course-code.ts';

/** Reads `LING3917+SOCI3626` and `LING 3917, SOCI 3626`. Undefined unless every part is a code. */
export function parseCourseList(text: string): CourseCode[] | undefined {
  const codes = text.split(/[+,;/]| and /).map(parseCourseCode);
  return codes.every((code) => code !== undefined) ? codes : undefined;
}
