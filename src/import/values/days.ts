const WEEK = 'MTWRFSU';
const DAY = /(mon?)|(tue?s?)|(wed?)|(th(?:urs?)?|r)|(fri?)|(sat?)|(sun?|u)|(m)|(t)|(w)|(f)|(s)|[\s,/]+/gy;
const GROUP_DAYS = 'MTWRFSUMTWFS';

/** Reads `MWF`, `TuTh` and `Mon Wed` into letters of `MTWRFSU`. Undefined for anything else. */
export function parseDays(text: string): string | undefined {
  const days = new Set<string>();
  let length = 0;
  for (const match of text.toLowerCase().matchAll(DAY)) {
    length += match[0].length;
    days.add(GROUP_DAYS.charAt(match.slice(1).findIndex(Boolean)));
  }
  return length === text.length ? WEEK.replace(/./g, (day) => (days.has(day) ? day : '')) : undefined;
}
