import type { Entry } from '../../domain/catalog.ts';
import { parseCourseCode, type CourseCode } from '../../domain/course-code.ts';
import { known, type CitedField } from '../../domain/field.ts';
import { InputError } from '../../domain/input-error.ts';
import { joinPassages, type Evidence, type Passage } from '../../domain/source.ts';
import { parseGrading, parseMode } from '../values/codes.ts';
import { parseCredits } from '../values/credits.ts';
import { valueAfter, type Panel } from './panels.ts';

const PARAGRAPHS = ['Registration restrictions', 'Repeatability', 'Cross-listing'];

/** Reads a list such as `In-person, Hybrid`. Undefined unless every item is known. */
function listOf<T>(parse: (text: string) => T | undefined): (text: string) => T[] | undefined {
  return (text) => {
    const values = text.split(/[,;]/).map((item) => parse(item));
    return values.every((value) => value !== undefined) ? values : undefined;
  };
}

function readEntry(heading: Evidence, rows: readonly Evidence[]): Entry {
  const [, codeText = '', title = ''] = /^(\D+\d\S*)\s*(.*)$/.exec(heading.quote) ?? [];
  const course = parseCourseCode(codeText);
  if (!course) throw new InputError(`an entry starts with its course code, but this is "${heading.quote}"`, heading);
  const proseStart = rows.findIndex((row) => paragraphOf(row) !== undefined);
  const unread = new Set(proseStart < 0 ? rows : rows.slice(0, proseStart));

  function field<T>(label: string, parse: (text: string) => T | undefined): CitedField<T> {
    const evidence = [...unread].find((row) => valueAfter(label, row) !== undefined);
    if (!evidence) throw new InputError(`the entry for ${codeText} has no "${label}" row`, heading);
    unread.delete(evidence);
    const text = valueAfter(label, evidence) ?? '';
    const value = parse(text);
    if (value === undefined) throw new InputError(`"${text}" is not a known value for ${label}`, evidence);
    return { ...known(value), evidence };
  }

  const credits = field('Credit hours', parseCredits);
  const grading = field('Grading basis', listOf(parseGrading));
  const modes = field('Approved modes', listOf(parseMode));
  for (const row of unread) throw new InputError(`"${row.quote}" is not a field of an entry`, row);
  const prose = joinPassages(readParagraphs(course, heading, rows.slice(Math.max(0, proseStart))));
  return { course, otherCodes: [], title, heading, credits, grading, modes, prose };
}

function paragraphOf(row: Evidence): string | undefined {
  return PARAGRAPHS.find((label) => valueAfter(label, row) === '');
}

/** A row holds one sentence, unless an editor has wrapped it. */
function isWrapped(above: string, row: string): boolean {
  const endsOpen = /(?:,|\b(?:and|or|of|in|for|with|as|to|the|is|are|be|not))$/.test(above);
  return endsOpen || (!/[.!?:]["”)]?$/.test(above) && /^(?:\p{Ll}|\d|[A-Z]{2,} ?\d)/u.test(row));
}

function readParagraphs(course: CourseCode, heading: Evidence, rows: readonly Evidence[]): Passage[] {
  const missing = PARAGRAPHS.find((label) => !rows.some((row) => paragraphOf(row) === label));
  if (missing) throw new InputError(`the entry for ${course} has no "${missing}" paragraph`, heading);
  return rows.flatMap((row, index): Passage[] => {
    if (paragraphOf(row)) return [];
    const { quote: text, ...from } = row;
    const above = rows[index - 1];
    const label = above && paragraphOf(above);
    return [
      label
        ? { label, text, from }
        : { continues: isWrapped(above?.quote ?? '', text) ? 'sentence' : 'label', text, from },
    ];
  });
}

export function readEntries({ rows }: Panel): Entry[] {
  // Indentation is easily lost, so an entry is known by the field row that follows its heading.
  const isField = (row: Evidence | undefined): boolean =>
    ['Credit hours', 'Grading basis', 'Approved modes'].some((label) => row && valueAfter(label, row) !== undefined);
  const starts = rows.flatMap((row, index) =>
    index === 0 || (!isField(row) && isField(rows[index + 1])) ? [index] : [],
  );
  const entries = new Map<CourseCode, Entry>();
  for (const [index, start] of starts.entries()) {
    const [heading, ...rest] = rows.slice(start, starts[index + 1]) as [Evidence, ...Evidence[]];
    const entry = readEntry(heading, rest);
    if (entries.has(entry.course)) throw new InputError(`${entry.course} has two entries`, heading);
    entries.set(entry.course, entry);
  }
  return [...entries.values()];
}
