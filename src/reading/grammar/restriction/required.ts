import type { Timing } from '../../../domain/requisite.ts';
import type { Enforcement } from '../../../domain/vocabulary.ts';
import type { Context } from '../claim.ts';
import { readList } from '../list/list.ts';
import { hasVerb } from '../text/clauses.ts';
import { isAmong } from '../text/marked.ts';
import { hasTag, tokensOf, type Mark } from '../text/phrases.ts';
import { isPlain, obstacles, strangeWords, turningWords } from '../text/plain-words.ts';
import { codesIn, isGrade, type Token } from '../text/tokens.ts';
import { RestrictionClause } from './clause.ts';
import { doubt, type RestrictionMeaning } from './meaning.ts';
import type { RestrictionTag } from './vocabulary.ts';

type Part = Mark<RestrictionTag>;

const namesCourse = (mark: Part): boolean => codesIn(mark.tokens).length > 0;
const afterCourses = (clause: RestrictionClause) => clause.slice(clause.marks.findLastIndex(namesCourse) + 1);
const isJoiner = (mark: Part): boolean => isAmong(mark.tokens[0], 'and or and/or plus');
const givesGrade = (mark: Part): boolean => mark.tag === 'before' && mark.tokens.some(isGrade);
const opensList = (mark: Part): boolean =>
  isAmong(mark.tokens[0], 'one two three either both any of the following at : from 1 2 3');
const framesList = (mark: Part): boolean =>
  hasTag([mark], 'need', 'enforce', 'only', 'advise', 'expect', 'without', 'bar', 'prerequisite', 'not', 'now');
/** A word that could be a requisite beside the courses, as "consent" or "senior" could. */
const isSubstantial = (mark: Part): boolean =>
  mark.tag === undefined ? !mark.tokens.every(isPlain) : hasTag([mark], 'consent', 'audience', 'gate');

/** The part of a clause that lists its courses, with the grades, quantifiers and alternatives that go with them. */
function listIn({ marks }: RestrictionClause): Token[] | undefined {
  const [first, last] = [marks.findIndex(namesCourse), marks.findLastIndex(namesCourse)];
  if (marks.slice(first, last).some(framesList)) return undefined;
  const left = marks.slice(marks.slice(0, first).findLastIndex(framesList) + 1, first);
  const stop = marks.findIndex((mark, at) => at > last && framesList(mark));
  const right = marks.slice(last + 1, stop < 0 ? undefined : stop);
  const startsEarlier = left.some(isSubstantial) && left.slice(left.findIndex(isSubstantial)).some(isJoiner);
  const from = startsEarlier
    ? left.findIndex(isSubstantial)
    : left.some(givesGrade)
      ? left.findIndex(givesGrade)
      : left.findLastIndex((mark) => !opensList(mark)) + 1;
  const goesOn = right.slice(0, 3).some(isJoiner) && right.some(isSubstantial);
  const joiner = right.findIndex(isJoiner);
  const resumes = right.findIndex((mark, at) => at > joiner && isSubstantial(mark));
  const tail = goesOn
    ? right
        .slice(0, right.findLastIndex((mark) => isSubstantial(mark) || mark.tag !== undefined) + 1)
        .filter((mark, at) => at === joiner || at >= resumes || givesGrade(mark))
    : right.filter(
        (mark) => givesGrade(mark) || mark.tokens[0]?.inner !== undefined || mark.tokens.at(-1)?.word === 'equivalent',
      );
  const tokens = tokensOf([...left.slice(from), ...marks.slice(first, last + 1), ...tail]);
  return tokens.slice(tokens.findIndex((token) => !isAmong(token, 'of the : from following')));
}

/** "X, either completed or in progress in the same term": both times follow the courses, with an "or" after the first. */
function offersEitherTime(clause: RestrictionClause): boolean {
  const tail = afterCourses(clause);
  const rest = tail.after('before');
  const offers = rest.saysAt(0, 'or') || (rest.at('before') === 0 && rest.saysAt(1, 'or'));
  return offers && rest.has('sameTime') && !tail.has('not', 'consent');
}

function timingOf(clause: RestrictionClause): Timing | undefined {
  if (clause.has('eitherTime') || offersEitherTime(clause)) return 'before-or-with';
  if (clause.has('without') && clause.says('separately independently apart')) return 'with';
  // "A together with B" is "A and B".
  const at = clause.at('sameTime');
  const joinsCourses =
    clause.saysAt(at, 'together along') && clause.saysAt(at - 1, '#course') && clause.saysAt(at + 1, '#course');
  if (joinsCourses && !clause.after('sameTime').has('sameTime')) return clause.has('before') ? 'before' : undefined;
  if (clause.affirms('sameTime') || (clause.has('sameTime') && (clause.has('without') || clause.denies('unneeded'))))
    return 'with';
  return clause.has('before', 'prerequisite') || clause.says('after before prior') ? 'before' : undefined;
}

/** The strongest enforcement that a fault in a list could hide. */
function hiddenBy(fault: string, timing: Timing | undefined): Enforcement {
  if (timing === 'with' || /concurrent|corequisite/i.test(fault)) return 'corequisite';
  // The lines after an unread "one of the following" may be its alternatives, and consent may be among them.
  return /\b(?:1|one) of the following [A-Z][a-z]/.test(fault) ? 'hard-with-consent' : 'none';
}

export function requiresList(
  tokens: readonly Token[],
  timing: Timing | undefined,
  context: Context,
): RestrictionMeaning[] {
  const { requisite, faults } = readList(tokens, timing, context);
  const doubts = faults.map((fault) => doubt(fault, hiddenBy(fault, timing), true));
  return [
    requisite ? { kind: 'requires', requisite } : doubt('the list names nothing', 'hard-with-consent', true),
    ...doubts,
  ];
}

/** The whole clause as a condition, such as "open only to seniors, or by consent". */
export function requiresCondition(clause: RestrictionClause): RestrictionMeaning[] {
  return requiresList(clause.tokens, undefined, clause.around.context);
}

/** "Prior credit in A and concurrent registration in B": a course before, and a course in the same term. */
function halvesOf(clause: RestrictionClause): RestrictionClause[] | undefined {
  const cut = clause.marks.findIndex((_, at) => {
    const [left, right] = [clause.slice(0, at), clause.slice(at)];
    return (
      clause.saysAt(at, 'and ,') &&
      left.courses.length > 0 &&
      right.courses.length > 0 &&
      (left.has('before') || (left.has('prerequisite') && hasVerb(left.tokens))) &&
      !left.has('sameTime') &&
      !right.has('before') &&
      (!right.saysAt(1, '#course') || left.has('need') || hasVerb(left.tokens))
    );
  });
  return cut < 0
    ? undefined
    : [clause.slice(0, cut), clause.slice(cut + 1)].map(({ marks }) => new RestrictionClause(marks, clause.around));
}

/** The clause's courses as a requirement. */
export function requiresCourses(clause: RestrictionClause, manner?: 'stressed' | 'implied'): RestrictionMeaning[] {
  const { context, labelled } = clause.around;
  const [list, timing] = [listIn(clause), timingOf(clause)];
  const halves = timing === 'with' ? halvesOf(clause) : undefined;
  if (halves) return halves.flatMap((half) => requiresCourses(half, manner));
  const bothTimes =
    timing === 'with' &&
    clause.courses.length > 1 &&
    clause.says('complete completed passed before prior prerequisite');
  // "A in an earlier term, and B in this one"
  const lastIsNow =
    clause.courses.length > 1 && afterCourses(clause).saysAt(0, 'in') && afterCourses(clause).saysAt(1, 'this');
  if (!list || bothTimes || lastIsNow)
    return [doubt('the sentence asks different things of different courses', 'corequisite', true)];
  const lead = clause.slice(0, clause.marks.findIndex(namesCourse)).slice(clause.marks.findIndex(namesCourse) - 3);
  const isOwnLab = clause.courses.some((code) => code.startsWith(context.entry.course));
  const isTaken = clause.says('take taken taking') && !clause.says('have has') && !clause.has('without');
  if (
    timing === undefined &&
    manner !== 'implied' &&
    (isOwnLab ||
      isTaken ||
      clause.says('also schedule term semester same') ||
      (lead.has('enter') && lead.saysAt(lead.marks.length - 1, 'in for')))
  ) {
    return [doubt('it does not say whether the course comes before this one, or with it', 'corequisite', true)];
  }
  const meanings = requiresList(list, timing, context);
  const outside = clause.marks.filter((mark) => !list.some((token) => token === mark.tokens[0]));
  if (labelled ? turningWords(outside).length > 0 : meanings.length > 1 || obstacles(outside).length > 0) {
    return [
      doubt(
        'the sentence may or may not state a requisite',
        timing === 'with' ? 'corequisite' : 'hard-with-consent',
        true,
      ),
    ];
  }
  if (strangeWords(outside).length > 0 && clause.says('level equivalent e.g like such'))
    meanings.push(doubt('the course may be only an example', 'none', true));
  return meanings.map((meaning) => (meaning.kind === 'requires' && manner ? { ...meaning, manner } : meaning));
}
