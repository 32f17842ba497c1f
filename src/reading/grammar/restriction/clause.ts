import type { CourseCode } from '../../../domain/course-code.ts';
import type { Timing } from '../../../domain/requisite.ts';
import type { Context } from '../claim.ts';
import { readList } from '../list/list.ts';
import { hasTag, tokensOf, wordSet, type Mark } from '../text/phrases.ts';
import { isPlain } from '../text/plain-words.ts';
import { codesIn, type Token } from '../text/tokens.ts';
import { doubt, type RestrictionMeaning } from './meaning.ts';
import type { RestrictionTag } from './vocabulary.ts';

/** A clause with its parts marked, as the constructions see it. */
export interface MarkedClause {
  readonly lead: string;
  readonly tokens: readonly Token[];
  readonly marks: readonly Mark<RestrictionTag>[];
  readonly courses: readonly CourseCode[];
  /** The courses of the clause before, which "it" or a missing subject stands for. */
  readonly earlier: readonly CourseCode[];
  /** It stands under a label of requisites or restrictions, and so is surely about them. */
  readonly labelled: boolean;
  readonly context: Context;
  has(...tags: RestrictionTag[]): boolean;
  sentenceHas(...tags: RestrictionTag[]): boolean;
}

export function hasWord(clause: MarkedClause, words: RegExp): boolean {
  return clause.tokens.some((token) => words.test(token.word));
}

export function placeOf(clause: MarkedClause, ...tags: RestrictionTag[]): number {
  return clause.marks.findIndex((mark) => hasTag([mark], ...tags));
}

const FRAME: RestrictionTag[] = ['need', 'only', 'advise', 'expect', 'without', 'bar', 'prerequisite', 'not', 'now'];
const LIST_OPENERS = wordSet('one two three either both any all each of the following least at course courses : from');
const JOINERS = wordSet('and or and/or plus');

function namesCourse(mark: Mark<RestrictionTag>): boolean {
  return codesIn(mark.tokens).length > 0;
}

/** The part of a clause that lists its courses, with the grades, quantifiers and alternatives that go with them. */
function listIn({ marks }: MarkedClause): Token[] | undefined {
  const [first, last] = [marks.findIndex(namesCourse), marks.findLastIndex(namesCourse)];
  const isFrame = (mark: Mark<RestrictionTag>): boolean => hasTag([mark], ...FRAME);
  if (marks.slice(first, last).some(isFrame)) return undefined;
  const left = marks.slice(marks.slice(0, first).findLastIndex(isFrame) + 1, first);
  const stop = marks.findIndex((mark, at) => at > last && isFrame(mark));
  const right = marks.slice(last + 1, stop < 0 ? undefined : stop);
  const isLoose = (mark: Mark<RestrictionTag>): boolean =>
    mark.tag === undefined ? mark.tokens.every(isPlain) : !hasTag([mark], 'consent', 'audience', 'gate');
  const isJoiner = (mark: Mark<RestrictionTag>): boolean => JOINERS.has(mark.tokens[0]?.word ?? '');
  const isGrade = (mark: Mark<RestrictionTag>): boolean =>
    mark.tag === 'before' && mark.tokens.some((token) => /^[A-D][+-]?$/.test(token.text));
  const opener = left.findLastIndex((mark) => !LIST_OPENERS.has(mark.tokens[0]?.word ?? '')) + 1;
  const grade = left.findIndex(isGrade);
  const from = !left.every(isLoose) ? left.findIndex((mark) => !isLoose(mark)) : grade >= 0 ? grade : opener;
  const goesOn = right.slice(0, 2).some(isJoiner) && !right.every(isLoose);
  const to = goesOn
    ? right.findLastIndex((mark) => !isLoose(mark) || mark.tag !== undefined)
    : right.findLastIndex((mark) => isGrade(mark) || mark.tokens[0]?.inner);
  const kept = [...left.slice(from), ...marks.slice(first, last + 1), ...right.slice(0, to + 1)];
  const tokens = tokensOf(kept);
  return tokens.slice(
    tokens.findIndex((token) => !/^(?:of|the|course|courses|:|from|following|all|each)$/.test(token.word)),
  );
}

export function timingOf(clause: MarkedClause): Timing | undefined {
  if (clause.has('eitherTime')) return 'before-or-with';
  if (clause.has('sameTime')) return 'with';
  return clause.has('before', 'prerequisite') ? 'before' : undefined;
}

export function requiresList(
  tokens: readonly Token[],
  timing: Timing | undefined,
  context: Context,
): RestrictionMeaning[] {
  const { requisite, faults } = readList(tokens, timing, context);
  const doubts = faults.map((fault) =>
    doubt(fault, /concurrent|corequisite/i.test(fault) ? 'corequisite' : 'none', true),
  );
  return requisite ? [{ kind: 'requires', requisite }, ...doubts] : doubts;
}

/** The clause's courses as a requirement. */
export function requiresCourses(clause: MarkedClause): RestrictionMeaning[] {
  const list = listIn(clause);
  const timing = timingOf(clause);
  const bothTimes =
    timing === 'with' &&
    clause.courses.length > 1 &&
    hasWord(clause, /^(?:completed?|passed|before|prior|prerequisite)$/);
  if (!list || bothTimes)
    return [doubt('the sentence asks different things of different courses', 'corequisite', true)];
  return requiresList(list, timing, clause.context);
}
