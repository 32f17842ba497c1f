import type { Span } from '../../../domain/source.ts';
import { labelAlone, labelOf, labelsIn, type Label } from './labels.ts';
import { runOnFields } from './run-on-fields.ts';

/** A sentence, or the part of one that a label introduces. */
export interface Statement extends Span {
  /** The label directly before it. */
  readonly label?: Label | undefined;
  /** The label that opens its paragraph. */
  readonly paragraph?: Label | undefined;
  /** The whole sentence, which is what gets quoted. */
  readonly sentence: Span;
}

const STOP = String.raw`[.!?]{1,3}["”)\]]{0,3}(?:\s+|(?<=[a-z\d)]{2}\.)(?=[A-Z][a-z]{2}|[A-Z]{3,12}:))`;
/** A sentence that follows a code with no full stop between them. */
const RUN_ON = String.raw` (?=(?:Offered|Notes?|Attributes?|Fees?):|May (?:not )?be (?!taken (?:con|pr|before))|Not (?:open|eligible) |Same as |This course |Duplicates [Cc]redit )(?<=(?:[\d)]|better) )|\d(?=Cross-?list)`;
const BREAK = new RegExp(String.raw`${STOP}|\n|${RUN_ON}`, 'g');
const ABBREVIATION =
  /(?:^|[\s(])(?:e\.g|i\.e|vs|cf|dr|prof|st|no|approx|min|max|dept|instr|equiv|incl|(?:pre|co)-?reqs?|(?:[a-z]{1,2}\.)+[a-z])$/i;

function endsSentence(text: string, match: RegExpExecArray): boolean {
  const end = match.index + match[0].length;
  if (match[0].includes('\n')) return true;
  const next = text.slice(end, end + 24);
  if (
    /^(?:pre-?req|co-?req|may |same as|credit |restrict|requirements:|students )/i.test(next) &&
    /^[A-Z]|req/.test(next)
  )
    return true;
  const before = text.slice(Math.max(0, match.index - 12), match.index);
  if (ABBREVIATION.test(before)) return false;
  const isInitial = /(?:-|\p{Lu}\p{Ll}+ )[A-HJ-UW-Z]$/u.test(before) && /^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}/u.test(next);
  return !isInitial && !/^\p{Ll}/u.test(next);
}

function sentencesOf(text: string): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  function close(end: number): void {
    const piece = text.slice(start, end);
    const from = start + piece.length - piece.trimStart().length;
    if (from < end) sentences.push({ start: from, end: start + piece.trimEnd().length });
    start = end;
  }
  const ends = runOnFields(text);
  for (const match of text.matchAll(BREAK)) if (endsSentence(text, match)) ends.push(match.index + match[0].length);
  for (const end of ends.sort((a, b) => a - b)) close(end);
  close(text.length);
  return sentences;
}

export const LIST_LABELS: readonly (Label | undefined)[] = [
  'prerequisite',
  'corequisite',
  'beforeOrWith',
  'pooled',
  'recommended',
];

export function introducesList(label: Label | undefined): boolean {
  return LIST_LABELS.includes(label);
}

/** Inside a sentence a label needs a capital or a pause before it; "there is one prerequisite: X" has none. */
function standsAsLabel(before: string, match: RegExpExecArray): boolean {
  if (/(?:^|[.;,:()[\]]|\band|\bor)\s*$/.test(before)) return true;
  return (
    /^\p{Lu}/u.test(match[0]) ||
    (/req/.test(match[0]) && !/\b(?:a|an|the|no|one|following|as|of|are|is|two|these|this)\s+$/i.test(before))
  );
}

/** "Honors section only: prereq. X": a label inside this scope binds no other section. */
const FOR_HONORS = /^ ?(?:for (?:the )?)?honou?rs (?:section|version|track)s?(?: only)?: $/i;

/** A list that is set out an item a line. One that began beside its label takes no bullet but a course's. */
function continuesOnLine(before: string, line: string): boolean {
  if (labelsIn(line)[0]?.index === 0 || /^\W{0,2}(?:Cross|Same as|Also )/.test(line)) return false;
  if (/^(?:or|and) /.test(line) || /(?:[:;]|\b(?:and|or|following))$/.test(before.slice(-12))) return true;
  const isCourse = /^(?:[•▪◦] ?[A-Z]{2,} ?\d|[A-Z]{2,} ?\d{3,}\w*(?: [-–] |$))/.test(line);
  return before.includes('\n')
    ? isCourse || /^(?:[•▪◦]|Completed? |Earn )/.test(line)
    : isCourse && !before.endsWith('.');
}

/** Cuts an entry's prose into statements, each with the label that governs it. */
export function statementsOf(text: string): Statement[] {
  const statements: Statement[] = [];
  let paragraph: Label | undefined;
  for (const sentence of sentencesOf(text)) {
    const opensLine = sentence.start === 0 || text[sentence.start - 1] === '\n';
    if (opensLine) paragraph = undefined;
    const words = text.slice(sentence.start, sentence.end);
    const heading = labelAlone(words);
    if (heading) {
      statements.push({ start: sentence.end, end: sentence.end, label: heading, paragraph: heading, sentence });
      continue;
    }
    let current: { start: number; label?: Label | undefined } = { start: sentence.start };
    const previous = statements.at(-1);
    // A list goes on over a full stop at "Or …", and on the next line, indented or not, where it is set out so.
    const goesOn =
      previous !== undefined &&
      (introducesList(previous.label) || previous.label === 'restriction') &&
      ((!opensLine && /^(?:or|and)\b/i.test(words)) ||
        (text.slice(previous.end, sentence.start).includes('\n') &&
          continuesOnLine(text.slice(previous.start, previous.end), words)));
    if (
      previous &&
      (goesOn || (previous.label && previous.start === previous.end && labelsIn(words)[0]?.index !== 0))
    ) {
      current = { start: previous.start, label: statements.pop()?.label };
      paragraph = previous.paragraph;
    }
    const quoted = { start: goesOn ? previous.sentence.start : sentence.start, end: sentence.end };
    for (const match of labelsIn(words)) {
      const at = sentence.start + match.index;
      const before = words.slice(Math.max(0, match.index - 16), match.index);
      // "A and (Coreq: B or C)" is one list.
      const isInList =
        introducesList(current.label) && labelOf(match) === 'corequisite' && /(?:\(|\band|\bor)\s*$/.test(before);
      if (isInList || !standsAsLabel(before, match)) continue;
      const lead = text.slice(current.start, at);
      if (FOR_HONORS.test(lead)) continue;
      if (/[\p{L}\d]/u.test(lead) && !labelAlone(lead))
        statements.push({ start: current.start, end: at, label: current.label, paragraph, sentence: quoted });
      current = { start: at + match[0].length, label: labelOf(match) };
      if (opensLine && match.index === 0) paragraph = current.label;
    }
    statements.push({ start: current.start, end: sentence.end, label: current.label, paragraph, sentence: quoted });
  }
  return statements;
}
