import { isUnscheduled } from './blank.ts';
import { parseOpenTime } from './times.ts';

const [HOUR, NOON] = [60, 720];
/** `10:00-9:00` is a slip, not a class from morning to night. */
const LONGEST_ACROSS_NOON = 9 * HOUR;

type Half = 'am' | 'pm';

export function parseHalf(text: string): Half | undefined {
  if (/^(?:a\.? ?(?:m\.?)?|morning)$/i.test(text)) return 'am';
  return /^(?:p\.? ?(?:m\.?)?|noon|afternoon|eve(?:ning)?|night)$/i.test(text) ? 'pm' : undefined;
}

function inHalf(text: string, half: Half | undefined): string {
  const minutes = parseOpenTime(text);
  if (minutes === undefined || half === undefined) return text;
  return `${Math.floor(minutes / HOUR) || 12}:${`${minutes % HOUR}`.padStart(2, '0')}${half}`;
}

/**
 * A meeting's times with the am or pm that stands in columns of its own. A lone mark may be that of either end, which
 * matters only across noon, where the order of the times tells.
 */
export function withHalves(
  start: string,
  end: string,
  marks: readonly [string, string],
): { start: string; end: string; fault?: string } {
  const [from, to] = [parseOpenTime(start), parseOpenTime(end)];
  if (from === undefined && to === undefined) return { start, end };
  const unread = marks.find((mark) => mark !== '' && !isUnscheduled(mark) && !parseHalf(mark));
  if (unread !== undefined) return { start, end, fault: `"${unread}" is neither AM nor PM` };
  const [first, last] = marks.map(parseHalf);
  if (first && last) return { start: inHalf(start, first), end: inHalf(end, last) };
  const half = first ?? last;
  // The other time says which half it is in, and so settles this one.
  if (!half || (end !== '' && (from === undefined || to === undefined))) return { start, end };
  const spansNoon = from !== undefined && to !== undefined && to < from && to + NOON - from <= LONGEST_ACROSS_NOON;
  return { start: inHalf(start, spansNoon ? 'am' : half), end: inHalf(end, spansNoon ? 'pm' : half) };
}
