import { combine, coursesOf, type Requisite, type Timing } from '../../../domain/requisite.ts';
import type { Context } from '../claim.ts';
import { isAmong } from '../text/marked.ts';
import { tokensOf, wordSet } from '../text/phrases.ts';
import { codesIn, isCapitalised, isWord, wordsOf, type Token } from '../text/tokens.ts';
import { conditionOf, hidesCourse } from './conditions.ts';
import { group, type Element } from './grouping.ts';
import { isCondition, namesCourses, piecesOf, type Piece, type Run } from './pieces.ts';
import { qualified, qualifierOf, qualifyBack, standsBefore, type Qualifier } from './qualifiers.ts';
import { respelled } from './respelled.ts';
import { withoutTitles } from './titles.ts';
import { markList } from './vocabulary.ts';

export interface List {
  readonly requisite: Requisite | null;
  /** Why the courses of the tree can't be trusted. What kind of restriction it is may still be plain. */
  readonly faults: readonly string[];
}

interface Reading {
  readonly context: Context;
  readonly timing: Timing | undefined;
  readonly faults: string[];
}

/** Words beside a course that say nothing of it. */
const FILLERS = wordSet('the a an in of also : - • its their take following undergraduate graduate level');
const FORMER = wordSet('formerly former previously was now cross crosslisted same aka');

function fault(reading: Reading, tokens: readonly Token[], what: string): void {
  reading.faults.push(`"${wordsOf(reading.context.entry.prose.text, tokens)}" ${what}`);
}

function readCondition(tokens: readonly Token[], reading: Reading): Requisite {
  const { numbering, entry } = reading.context;
  if (hidesCourse(tokens, numbering)) fault(reading, tokens, 'may name a course, but not by a code');
  return conditionOf(entry.prose.text, tokens);
}

/** A bracket after a requisite: an alternative, a qualifier, or a gloss that changes nothing. */
function withNote(node: Requisite, note: readonly Token[], reading: Reading): Requisite {
  const marks = markList(note);
  const qualifiers = marks.flatMap((mark) => qualifierOf(mark) ?? []);
  const [lead] = marks;
  if (codesIn(note).length === 0 && qualifiers.length > 0) return qualifiers.reduce(qualified, node);
  if (lead?.tag === 'or' || lead?.tag === 'and') {
    return combine(lead.tag === 'or' ? 'any' : 'all', [node, parse(note.slice(lead.tokens.length), reading)]) ?? node;
  }
  const isGloss =
    codesIn(note).length === 0
      ? !note.some((token) => /^(?:concurrent|recommended|suggested|optional|corequisite)/.test(token.word))
      : FORMER.has(note[0]?.word ?? '');
  if (!isGloss) fault(reading, note, 'is a note whose meaning is not certain');
  return node;
}

function mentioned(token: Token, reading: Reading): Requisite | null {
  const { mention } = token;
  if (!mention) return null;
  if (mention.joined === 'range') fault(reading, [token], 'is a range of courses');
  if (mention.codes.includes(reading.context.entry.course)) fault(reading, [token], 'is the course itself');
  const leaves = mention.codes.map((course) => ({ course, ...(reading.timing && { timing: reading.timing }) }));
  return combine(mention.joined === 'all' ? 'all' : 'any', leaves);
}

/** The requisite of a run that names courses. Every other word of the run must be accounted for. */
function readCourses(run: Run, reading: Reading): Requisite | null {
  const loose = run.filter((mark) => mark.tag === undefined).flatMap((mark) => mark.tokens);
  const at = loose.findIndex((token) => codesIn([token]).length > 0);
  const head = loose[at];
  if (!head) return null;
  const before = loose.slice(0, at).filter((token) => !FILLERS.has(token.word));
  if (head.inner && before.length > 0 && (FORMER.has(head.inner[0]?.word ?? '') || head.inner[0]?.word === 'or')) {
    return withNote(readCondition(before, reading), head.inner, reading);
  }
  const isTitle =
    head.inner !== undefined &&
    before.every((token) => isCapitalised(token) || !isWord(token) || isAmong(token, 'to on'));
  const after = loose.slice(at + 1);
  const stray = [...(isTitle ? [] : before), ...after.filter((token) => !token.inner && !FILLERS.has(token.word))];
  if (stray.length > 0) fault(reading, tokensOf(run), 'has words whose meaning is not certain');
  let node = head.inner ? parse(head.inner, reading) : mentioned(head, reading);
  for (const { inner } of after) if (node && inner) node = withNote(node, inner, reading);
  const orMore = run.find((mark) => mark.tag === 'orMore');
  return orMore ? combine('any', [node, { condition: 'a higher course', kind: 'coursework' }]) : node;
}

function readRun(run: Run, reading: Reading): Requisite | null {
  if (namesCourses(run)) return readCourses(run, reading);
  if (!isCondition(run)) return null;
  const tokens = tokensOf(run);
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (first?.inner && tokens.length === 1) return parse(first.inner, reading);
  const alternative = last?.inner?.[0]?.word === 'or' ? last.inner : undefined;
  const condition = readCondition(alternative ? tokens.slice(0, -1) : tokens, reading);
  return alternative ? withNote(condition, alternative, reading) : condition;
}

function elementsOf(pieces: readonly Piece[], reading: Reading): Element[] {
  const elements: Element[] = [];
  let carried: Qualifier = {};
  for (const piece of pieces) {
    if (!Array.isArray(piece)) {
      if (piece.type === ';' || piece.type === 'enumerator') carried = {};
      if (piece.type === ',' && carried.timing) carried = { ...carried, timing: 'unsure' };
      elements.push(piece);
      continue;
    }
    const node = readRun(piece, reading);
    if (piece.some((mark) => mark.tag === 'completed')) carried = {};
    const qualifiers = isCondition(piece) ? [] : piece.map((mark) => ({ mark, qualifier: qualifierOf(mark) }));
    const courseAt = piece.findIndex((mark) => namesCourses([mark]));
    const leads = (at: number): boolean => at < courseAt || (courseAt < 0 && standsBefore(piece[at]?.tag));
    qualifiers.forEach(({ qualifier }, at) => (carried = leads(at) ? { ...carried, ...qualifier } : carried));
    if (node) elements.push({ type: 'item', node: qualified(node, carried) });
    qualifiers.forEach(({ mark, qualifier }, at) => {
      if (qualifier && !leads(at)) qualifyBack(elements, mark, qualifier);
    });
  }
  return elements;
}

/** "A or concurrent enrollment in A" is one course, before or in the same term. */
function withoutEchoes(elements: readonly Element[]): Element[] {
  const kept: Element[] = [];
  for (const element of elements) {
    // "A, or equivalent and B, or equivalent": these commas part nothing.
    const [comma, or, equivalent] = kept.slice(-3);
    const isEquivalent =
      equivalent?.type === 'item' && 'kind' in equivalent.node && equivalent.node.kind === 'equivalent';
    if (element.type === 'and' && comma?.type === ',' && or?.type === 'or' && isEquivalent) kept.splice(-3, 1);
    const [earlier, joiner] = kept.slice(-2);
    const [a, b] = [earlier, element].map((side) =>
      side?.type === 'item' && 'course' in side.node ? side.node : undefined,
    );
    if (a && a.course === b?.course && joiner?.type === 'or' && a.timing !== b.timing) {
      kept.splice(-2, 2, { type: 'item', node: { ...a, timing: 'before-or-with' } });
    } else kept.push(element);
  }
  return kept;
}

/** "1A, 1B and 1C (or 1AH, 1BH and 1CH)" */
function endsInOtherSeries(tokens: readonly Token[]): boolean {
  const note = tokens.at(-1)?.inner ?? [];
  const isSeries = (words: readonly Token[]): boolean =>
    codesIn(words).length > 1 && words.some(({ word }) => word === 'and');
  return note[0]?.word === 'or' && isSeries(note) && isSeries(tokens.slice(0, -1));
}

function parse(tokens: readonly Token[], reading: Reading): Requisite | null {
  const stray = tokens.find((token) => token.word === '(' || token.word === ')');
  if (stray && codesIn(tokens).length > 0) reading.faults.push(`a "${stray.text}" has no partner`);
  if (endsInOtherSeries(tokens)) fault(reading, tokens.slice(-1), 'may replace the last course, or all of them');
  const marks = markList(respelled(withoutTitles(tokens, reading.context.numbering), reading.context.entry.course));
  const elements = elementsOf(piecesOf(marks), reading);
  if (elements.some((element, at) => element.type === 'or' && elements[at + 1]?.type === ','))
    reading.faults.push('words between commas break into an alternative');
  const last = elements.findLast((element) => element.type !== ',' && element.type !== ';');
  if (last && last.type !== 'item' && marks.at(-1)?.tag === last.type) reading.faults.push('the list is cut off');
  return group(withoutEchoes(elements), reading.context.settings);
}

/** Reads a list of requisites into a tree. `timing` is what the label or the sentence says of all its courses. */
export function readList(tokens: readonly Token[], timing: Timing | undefined, context: Context): List {
  const reading: Reading = { context, timing, faults: [] };
  const requisite = parse(tokens, reading);
  if (
    requisite &&
    coursesOf(requisite).length === 0 &&
    reading.faults.length === 0 &&
    codesIn(respelled(tokens, context.entry.course)).length > 0
  ) {
    const isGlossed = tokens.some((token) => FORMER.has(token.inner?.[0]?.word ?? ''));
    if (!isGlossed) reading.faults.push('a course is named, but not as a requisite');
  }
  return { requisite, faults: reading.faults };
}
