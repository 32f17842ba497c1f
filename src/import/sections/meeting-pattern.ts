import { isUnscheduled } from '../values/blank.ts';
import { splitDates } from '../values/dates.ts';
import { mayBeDays } from '../values/days.ts';
import { remembering } from '../../domain/memo.ts';

/** One meeting in the file's words. What isn't given is empty. */
export interface MeetingText {
  readonly days: string;
  readonly start: string;
  readonly end: string;
  readonly first: string;
  readonly last: string;
  readonly type: string;
  readonly fault?: string | undefined;
}

const LONGEST = 300;
const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`;
const DATE = String.raw`(?:\d{4}[-/]\d\d[-/]\d\d|\d{1,2}/\d{1,2}(?:/\d{2,4})?|\d\d[-.]\d\d[-.]\d{4}|\b${MONTH} \d{1,2}(?:, \d{4})?|\d{1,2}-${MONTH}(?:-\d{2,4})?)`;
const DATES = new RegExp(String.raw`${DATE}(?: ?(?:[-–]|to) ?${DATE})?(?![\d:])`, 'i');
const CLOCK = String.raw`(?:\d{1,2}(?:[:.]?\d\d)?(?::\d\d)?(?: ?[ap]\.?m\b\.?|[ap]\b)?|noon)`;
const TIMES = new RegExp(
  String.raw`(?<![\d:])(${CLOCK})(?: ?(?:[-–—]|to) ?|(?<=m) (?=[\d:]+ ?[ap]m))(${CLOCK})(?![\d:])`,
  'i',
);
const KIND = /\b(?:lecture|lec|laboratory|lab|discussion|recitation|seminar|studio|(?:final )?exam|final)\b/i;
/** Colleague and Workday print the room after the time, or between bars. */
const ROOM = /(?<=^|[\s,])(?:room|rm|bldg|building)\b.*/i;

/** Between bars, `SCI 1-190` is a room, and no hours. */
const DASHED_ROOM = /(?<=^|\| )([a-z][a-z ]*) \d{1,4}-\d{1,4}[a-z]?(?= \||$)/gi;

function parsePattern(printed: string): MeetingText {
  const unread = {
    days: '',
    start: '',
    end: '',
    first: '',
    last: '',
    type: '',
    fault: `"${printed.slice(0, 80)}" is not a meeting pattern`,
  };
  if (printed.length > LONGEST) return unread;
  let text = printed.replace(/\s+/g, ' ');
  if (text.includes('|')) text = text.replace(DASHED_ROOM, (part, lead: string) => (mayBeDays(lead) ? part : ''));
  const cut = (pattern: RegExp): (string | undefined)[] => {
    const match = pattern.exec(text);
    if (match) text = text.replace(pattern, '|');
    return match ?? [];
  };
  const bracketed = cut(/\[([^\]]*)\]/)[1];
  const [first = '', last = ''] = splitDates(cut(DATES)[0] ?? '') ?? [];
  const type = bracketed ?? cut(KIND)[0] ?? '';
  const [, start = '', end = ''] = cut(TIMES);
  if (TIMES.test(text) || DATES.test(text)) return unread;
  const parts = text
    .replace(ROOM, '')
    .split(/[|()]|,? (?:days|times) (?=tba|to be)/i)
    .map((part) => part.replace(/^[\s,:@-]+|[\s,:@-]+$|\s(?:at|from)\s*$/gi, ''))
    .filter((part) => !isUnscheduled(part));
  const at = parts.findIndex((part) => mayBeDays(part.replace(/ tb[ad]$/i, '')));
  const days = parts[at]?.replace(/ tb[ad]$/i, '') ?? '';
  // Words beside a whole pattern are its room or teacher. Without one, or with a second set of days, they may matter.
  const others = parts.filter((_, index) => index !== at);
  const isWhole =
    days !== '' &&
    start !== '' &&
    !others.some((part) => mayBeDays(part) || /alternat|every other|bi-?weekly/i.test(part));
  return others.length === 0 || isWhole ? { days, start, end, first, last, type } : unread;
}

/** Reads `TR 1:10pm-3:15pm [Lecture]; F 9am-10am` and `M W | 9:15 AM - 10:20 AM | 01/10/2026 - 03/07/2026`. */
export const splitPatterns = remembering((text): MeetingText[] =>
  text
    .split(/[\n;]|(?<=\d ?[ap]m)(?:, | and | & | \/ | )(?=[a-z ]{1,14} \d{1,2}(?::\d\d)? ?(?:[ap]m)? ?[-–] ?\d)/i)
    .map((pattern) => pattern.trim())
    .filter(Boolean)
    .map(parsePattern),
);
