import { parseCredits } from '../values/credits.ts';

export interface TitleLine {
  readonly title: string;
  /** As printed. */
  readonly credits?: string | undefined;
  /** What runs on after the credits, on the same line. */
  readonly after?: string | undefined;
}

const LONGEST = 400;
const FIGURE = String.raw`(?:\d{1,2}(?:\.\d{1,3})?|\.\d{1,2})`;
export const FIGURES = String.raw`${FIGURE}(?: ?(?:[-–—,/]|to|or|, or) ?${FIGURE}){0,12}`;
const UNIT = String.raw`(?:(?:semester|quarter|sem\.?|course|total) )?(?:credit hours?|credit\(s\)|credits?|units?|hours?|hrs?|cr\.? hrs?|crs?|points?|s\.?h|sch|ch)\b(?:\(s\))?\.?`;
const CREDITS = [
  // (4 Hours), (1-3), [3 credits], (3 cr., max 6)
  String.raw`[([] ?(?:(?:variable|var\.?|V|${UNIT}:?) ?)?${FIGURES}(?: ?${UNIT})?(?:[,;] [^()]{1,40}| each| per \w+)? ?[)\]]`,
  // Min Credits: 1 Max Credits: 3
  String.raw`\bmin(?:imum)?\.? ${UNIT}:? ${FIGURE}[ ,;/]+max(?:imum)?\.? ${UNIT}:? ${FIGURE}`,
  // Credits: 3, Units 1-4
  String.raw`\b(?:credit hours?|credits?|credit\(s\)|units?|hours?): ?${FIGURES}(?: ${UNIT})?|\b(?:credits?|credit\(s\)|units) ${FIGURES}(?=\.?$)`,
  // Cr. 3
  String.raw`\bcr\. ?${FIGURES}(?=$|\. |\.$)`,
  // 3 Credits, 3 or 4 hours
  String.raw`(?<![\w.,/–-])(?:credit: )?${FIGURES} ?${UNIT}(?=$| ?[(.,;]|/max| (?!(?:of|in|to|on|and|with)\b)[A-Z\d])`,
  String.raw`\((?:variable|var\.?|arranged|non-?credit)(?: ${UNIT})?\)|\b(?:variable|no|non-?) ?credits?\.?$`,
].map((source) => new RegExp(source, 'gi'));
/** Weekly hours before the credits, as in `3 0 2 (4)` and `(2-3) 3`, or after them, as in `3 (3-0)`. */
const HOURS_THEN_CREDITS = /(?:\s(?:\d[ -]?){2,3}|\s\d(?:[ -]\d{1,2}){2} ?)$/;
const BRACKETED_HOURS = new RegExp(String.raw`\(\d\d?(?:[-,:]\d\d?){1,3}\) ((?:cr\. ?)?${FIGURES})\.?$`, 'i');
const CREDITS_THEN_HOURS = new RegExp(String.raw`(?<=\s)${FIGURES} ?\(\d+(?:[-,:]\d+){1,3}\)\.?$`);

/** What follows hours of class in `(4 Hours Lecture, 3 Credits)`. */
const THEN_CREDITS = new RegExp(
  String.raw`^(?:[\s\d.,;:/()-]|hours?|hrs?|lec(?:ture)?|lab(?:oratory)?|class|contact|studio|per week){1,40}?(?<![\d.])(${FIGURES} (?:credit hours?|credits?|units?))\b\)?`,
  'i',
);
/** A state's common number, as in `ZOOL 210 (BIOL 2310). Birds`. */
const OTHER_CODE = /^\((?:TCCNS?:? )?[A-Z]{2,5} \d{4}\)[\s.:]+(?=\p{L})/u;

/** Plain hours are credits only where no figure beside them is called so. */
function creditsAndRest(first: string, following: string): [credits: string, rest: string] {
  const later = /hour|hr/i.test(first) && !/cr|unit|sem|quarter/i.test(first) ? THEN_CREDITS.exec(following) : null;
  return later?.[1] ? [later[1], following.slice(later[0].length)] : [first, following];
}

function tidy(title: string): string {
  const trimmed = title.replace(/^[\s.:,|–—-]+/, '').replace(OTHER_CODE, '');
  let end = trimmed.length;
  while (end > 0 && /[\s.:,;|(–—-]/.test(trimmed.charAt(end - 1))) end--;
  return /\b[A-Z]\.[A-Z]$/.test(trimmed.slice(0, end)) ? `${trimmed.slice(0, end)}.` : trimmed.slice(0, end);
}

/** Parts what follows a code in a heading: `. Data Structures. (4 Hours)`. */
export function splitTitle(rest: string): TitleLine {
  const opening = rest.slice(0, LONGEST);
  const last = rest.length <= LONGEST ? BRACKETED_HOURS.exec(rest) : null;
  if (last && !splitTitle(rest.slice(0, last.index)).credits)
    return { title: tidy(rest.slice(0, last.index)), credits: last[1] };
  const matches = [CREDITS_THEN_HOURS.exec(opening) ?? [], ...CREDITS.map((pattern) => [...opening.matchAll(pattern)])]
    .flatMap((found) => ('index' in found ? [found] : found))
    .sort((a, b) => a.index - b.index);
  // Of `Europe (1-2) (3 Credits)`, the credits are those that name their unit.
  const named = matches.find(
    (match) => /[a-z]{2}/i.test(match[0].replace(/\b(?:to|or)\b/gi, '')) && parseCredits(match[0]),
  );
  const [first] = matches;
  const match =
    named && (!first || named.index - first.index < 40) && !/^\d+ ?\(/.test(first?.[0] ?? '') ? named : first;
  if (!match) return { title: tidy(rest) };
  const before = opening.slice(0, match.index);
  const [credits, following] = creditsAndRest(match[0], rest.slice(match.index + match[0].length));
  const after = following.replace(/^[\s.,;:/]+/, '');
  const title = tidy(
    match[0].startsWith('(') && /^\(\S+\)$/.test(match[0])
      ? before.replace(HOURS_THEN_CREDITS, (hours) => (/\d{3} $/.test(hours) ? hours : ''))
      : before,
  );
  // Some catalogs put the credits first: `ART 101 (3) Drawing`.
  if (title === '' && after.length < 120) return { title: tidy(after), credits };
  return { title, credits, after: after || undefined };
}
