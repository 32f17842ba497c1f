import { parseCourseCode, type CourseCode } from '../../domain/course-code.ts';

/** The codes that a catalog heading stands for. Empty where it names none. */
export function parseHeading(text: string): CourseCode[] {
  const code = parseCourseCode(text);
  return code ? [code] : [];
}
