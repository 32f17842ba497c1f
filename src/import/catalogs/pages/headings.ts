import type { CourseCode } from '../../../domain/course-code.ts';
import { looksLikeCode, splitHeading } from '../../values/heading.ts';
import { hasCodes } from '../entry.ts';
import { FIGURES, splitTitle, type TitleLine } from '../title-line.ts';
import type { FlowLine } from './flow.ts';

export interface Heading extends TitleLine {
  readonly codes: readonly [CourseCode, ...CourseCode[]];
  /** The index of its first line, and of the line after its last. */
  readonly start: number;
  readonly end: number;
  /** How many characters of the first line the codes take. */
  readonly codeLength: number;
}

export interface Candidate extends Heading {
  readonly emphasis: boolean;
  readonly startsBlock: boolean;
  /** The line above leaves a sentence open, so the code may be one that it mentions. */
  readonly inSentence: boolean;
  readonly hasLeader: boolean;
}

export const LABELLED = /^(?:(?:pre|co)-?req\S*(?: or \S+)?|[A-Z][\w()/.'-]*(?: [\w()/&.'-]+){0,4}):(?: |$)/i;
const OPEN_END = /(?:[,;:&/(-]|\b(?:and|or|of|in|for|with|as|to|both|either|formerly|take|taken|see))$/i;
const NOT_A_SUBJECT =
  /^(?:FALL|SPRING|SUMMER|WINTER|PAGE|CHAPTER|ROOM|BOX|SUITE|TABLE|YEAR|TERM|SEMESTER|SECTION|PART|LEVEL|TOTAL|CREDITS?|UNITS?|GPA|SAT|TOEFL|PO BOX) /;
/** After a code that ends a wrapped sentence, the entry's next sentence may look like a title with credits. */
const GOES_ON = /^\. (?:(?:May|Can|Cannot|Must) (?:not )?be|Not open|Same as|Repeatable|Credit (?:is|will|may)) /;
const BARE_CREDITS = new RegExp(String.raw` (${FIGURES})$`);
/** The dots that lead to a page number in a table of contents, or in some catalogs to the credits. */
const LEADER = /(?:[.…] ?){5,}/;
const MOST_TITLE_LINES = 3;
const HABIT = 0.7;
const DESCRIPTION_LENGTH = 60;

export const isSetApart = (line: FlowLine): boolean => Boolean(line.emphasis) || Boolean(line.heading);

export const ABOUT_THE_COURSE = /^(?:pre|co-?req|credit|unit|lec|note|term|desc)/i;

/** Whether a line with no credits in it is the rest of the title above it. */
function continuesTitle(first: FlowLine, next: FlowLine, after: FlowLine | undefined): boolean {
  if (isSetApart(first))
    return (
      isSetApart(next) &&
      first.font === next.font &&
      (next.mayBeWrapped || next.text.length < 40) &&
      !next.text.endsWith('.')
    );
  const isInTitleCase = !/(?:^| )[a-z]{5}|[.:]$/.test(next.text);
  return (
    next.mayBeWrapped && isInTitleCase && !first.text.endsWith('.') && !after?.mayBeWrapped && !LABELLED.test(next.text)
  );
}

/** A heading may run into its description with nothing between them but a change of face. */
function runInTitleAt(
  flow: readonly FlowLine[],
  start: number,
  rest: string,
): (TitleLine & { end: number }) | undefined {
  const lines = flow.slice(start, start + MOST_TITLE_LINES);
  const at = lines.findIndex((line) => line.plainFrom !== undefined || !line.emphasis);
  const { text = '', plainFrom } = lines[at] ?? {};
  if (plainFrom === undefined || lines.slice(1, at + 1).some((line) => !line.mayBeWrapped || LABELLED.test(line.text)))
    return undefined;
  const after = text.slice(plainFrom);
  const printed = [rest, ...lines.slice(1, at + 1).map((line) => line.text)].join(' ');
  const { title, credits } = splitTitle(printed.slice(0, -after.length));
  // Plain words that lead straight to the credits are the rest of the heading.
  const isProse = /^\p{Lu}/u.test(after) && !/^[^.]*\d/.test(after.replace(/^pre-?req.*/i, ''));
  return title && !credits && isProse ? { title, after, end: start + at + 1 } : undefined;
}

/** A long title wraps. Its credits may follow its last line, or stand flush right on its first. */
function titleAt(flow: readonly FlowLine[], start: number, rest: string): TitleLine & { end: number } {
  let [text, best] = [rest, { ...splitTitle(rest), end: start + 1 }];
  for (let at = start + 1; at < start + MOST_TITLE_LINES && !best.after; at++) {
    const [first, next] = [flow[start], flow[at]];
    if (!first || !next || next.failure || (next.startsBlock && best.title) || looksLikeCode(next.text)) break;
    const continues = best.end === at && continuesTitle(first, next, flow[at + 1]);
    if (LABELLED.test(next.text) && (ABOUT_THE_COURSE.test(next.text) || !continues)) break;
    if (best.credits) {
      if (!continues || first.font === undefined || !isSetApart(first) || /\d|:/.test(next.text)) break;
      best = { ...best, title: `${best.title} ${next.text}`.trim(), end: at + 1 };
      continue;
    }
    const joined = splitTitle((text += ` ${next.text.replace(LEADER, ' ')}`));
    const endsInCredits =
      joined.credits !== undefined &&
      (!joined.after || joined.credits.startsWith('(')) &&
      joined.title.length < 150 &&
      !/[a-z]\. [A-Z]\w* [a-z]/.test(joined.title);
    const isOfTitle = !isSetApart(first) || isSetApart(next) || joined.title === best.title;
    if ((endsInCredits && isOfTitle) || continues || best.title === '') best = { ...joined, end: at + 1 };
  }
  if (best.credits) return best;
  // With no credits to end it, a title that runs into its description ends at the first full stop.
  const printed = flow.slice(start + 1, best.end).reduce((words, line) => `${words} ${line.text}`, rest);
  const [, title, after] = /^(.{4,}?(?:[a-z)]{2}|[A-Z]{3}|\b[IVX]+|\d))\. (\S.*)$/.exec(printed) ?? [];
  return title ? { title: splitTitle(title).title, after, end: best.end } : best;
}

/** Where credits are a bare figure at the end of a line, only the catalog's habit tells them from `Studio 2`. */
function withBareCredits(candidate: Candidate, flow: readonly FlowLine[]): Candidate {
  const { title, credits, start, end } = candidate;
  if (credits) return candidate;
  const tail = flow
    .slice(start + 1, end)
    .map(({ text }) => ` ${text}`)
    .join('');
  const isFlushRight = tail !== '' && title.endsWith(tail) && !BARE_CREDITS.test(tail);
  const head = isFlushRight ? title.slice(0, -tail.length) : title;
  const match = BARE_CREDITS.exec(head);
  return match
    ? { ...candidate, title: head.slice(0, match.index) + (isFlushRight ? tail : ''), credits: match[1] }
    : candidate;
}

export const namesCourse = (code: CourseCode): boolean =>
  !NOT_A_SUBJECT.test(code) && !/^\d{4}-|^\d{3}[.-]\d{3}[.-]|^\d\.\d{1,2}$/.test(code);

/** How a line is set among those around it. */
export function settingAt(
  flow: readonly FlowLine[],
  start: number,
): Pick<Candidate, 'start' | 'emphasis' | 'startsBlock' | 'inSentence'> {
  const [line, above] = [flow[start] as FlowLine, flow[start - 1]];
  const isOpen =
    above !== undefined && (OPEN_END.test(above.text) || (line.mayBeWrapped && !/[.!?)]$/.test(above.text)));
  return {
    start,
    emphasis: isSetApart(line),
    startsBlock: line.startsBlock || line.startsColumn,
    inSentence: isOpen && !(line.startsBlock && !line.startsColumn) && !above.heading,
  };
}

/** The heading that a line would be, whose codes are followed by `rest`. */
export function candidateWith(
  flow: readonly FlowLine[],
  start: number,
  codes: Heading['codes'],
  rest: string,
): Candidate | undefined {
  const line = flow[start] as FlowLine;
  if (!/^[.:,|–— -]*(?:$|[\p{Lu}\d"“'‘([¡¿]|[ei][A-Z-])/u.test(rest) || (/^[,;)]/.test(rest) && !isSetApart(line)))
    return undefined;
  if (GOES_ON.test(rest)) return undefined;
  const title = runInTitleAt(flow, start, rest) ?? titleAt(flow, start, rest.replace(LEADER, ' '));
  return /\p{L}{2}/u.test(title.title)
    ? {
        codes,
        codeLength: line.text.length - rest.length,
        hasLeader: LEADER.test(rest),
        ...title,
        ...settingAt(flow, start),
      }
    : undefined;
}

function candidateAt(flow: readonly FlowLine[], start: number): Candidate | undefined {
  const line = flow[start];
  if (!line || line.illegible) return undefined;
  if (!looksLikeCode(line.text) && !(isSetApart(line) && /^[A-Z][a-z]{1,11} \d{2,4}[A-Z]?\b/.test(line.text)))
    return undefined;
  const { codes, rest } = splitHeading(line.text);
  return hasCodes(codes) && namesCourse(codes[0]) ? candidateWith(flow, start, codes, rest) : undefined;
}

function proseLength(flow: readonly FlowLine[], { end, after }: Heading, next: Heading | undefined): number {
  const lines = flow.slice(end, Math.min(next?.start ?? flow.length, end + 10));
  return lines.reduce((length, { text }) => length + text.length, after?.length ?? 0);
}

/** Those that have a description under them. */
export const describedAmong = <T extends Heading>(headings: readonly T[], flow: readonly FlowLine[]): T[] =>
  headings.filter((heading, index) => proseLength(flow, heading, headings[index + 1]) >= DESCRIPTION_LENGTH);

/**
 * A line that reads as a heading may also be a wrapped sentence or a row of a degree plan, so each must look as this
 * catalog's clear headings do: in their face, after their space, with their credits.
 */
export function headingsAmong(all: readonly Candidate[], flow: readonly FlowLine[]): Candidate[] {
  let candidates = all;
  let clear = describedAmong(all, flow).filter(({ inSentence }) => !inSentence);
  const isHabit = (test: (candidate: Candidate) => unknown): boolean =>
    clear.length > 0 && clear.filter(test).length >= HABIT * clear.length;
  if (!isHabit(({ hasLeader }) => hasLeader)) {
    candidates = candidates.filter(({ hasLeader }) => !hasLeader);
    clear = clear.filter(({ hasLeader }) => !hasLeader);
  }
  const habit = {
    emphasis: isHabit(({ emphasis }) => emphasis),
    block: isHabit(({ startsBlock }) => startsBlock),
    credits: isHabit(({ credits }) => credits),
    bareCredits: isHabit(({ credits, title }) => !credits && BARE_CREDITS.test(title)),
  };
  if (habit.bareCredits) candidates = candidates.map((candidate) => withBareCredits(candidate, flow));
  let end = 0;
  return candidates.filter((candidate) => {
    const { emphasis, startsBlock, credits, inSentence, start } = candidate;
    const signs = [
      habit.emphasis ? emphasis : undefined,
      habit.block ? startsBlock : undefined,
      habit.credits || habit.bareCredits ? Boolean(credits) : undefined,
    ];
    const [met, missed] = [true, false].map((value) => signs.filter((sign) => sign === value).length) as [
      number,
      number,
    ];
    const isHeading =
      start >= end &&
      (inSentence
        ? met >= 2 || (missed === 0 && Boolean(credits))
        : missed === 0 || met > missed || (met === missed && (emphasis || Boolean(credits))));
    if (isHeading) end = candidate.end;
    return isHeading;
  });
}

/** The lines that start entries with their codes. */
export const findHeadings = (flow: readonly FlowLine[]): Heading[] =>
  headingsAmong(
    flow.flatMap((_, index) => candidateAt(flow, index) ?? []),
    flow,
  );
