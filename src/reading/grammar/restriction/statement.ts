import type { CourseCode } from '../../../domain/course-code.ts';
import type { Timing } from '../../../domain/requisite.ts';
import { strangeWordDoubt, type Claim, type Context, type Parsed } from '../claim.ts';
import { markList } from '../list/vocabulary.ts';
import { flatten } from '../text/brackets.ts';
import { clausesOf, hasVerb, type Clause } from '../text/clauses.ts';
import type { Label } from '../text/labels.ts';
import { hasTag, tokensOf, type Mark } from '../text/phrases.ts';
import { strangeWords } from '../text/plain-words.ts';
import { introducesList } from '../text/statements.ts';
import { codesIn, type Token } from '../text/tokens.ts';
import { ASIDES } from './asides.ts';
import { placeOf, requiresList, type MarkedClause } from './clause.ts';
import { CONSENTS } from './consent.ts';
import { DEMANDS } from './demands.ts';
import { ASIDE, doubt, type RestrictionMeaning } from './meaning.ts';
import { markRestriction, type RestrictionTag } from './vocabulary.ts';

/** `strict`: it comes from a paragraph of restrictions. */
export type RestrictionClaim = Claim<RestrictionMeaning> & { readonly strict: boolean };

/** A sentence of a description with none of these says nothing on registering. */
export const RESTRICTION_CUE =
  /^after|by a(?:ppl|ud)|via a|req|must|need|consent|permi|approv|restrict|limited|reserved|\bopen\b|only|recommend|suggest|advis|encourag|helpful|useful|benefi|desir|prefer|assum|presum|presuppos|expect|should|concurren|simultaneous|conjunction|audition|necessary|mandatory|essential|a plus|credit|without|waive/i;

const CONSTRUCTIONS = Object.entries({ ...ASIDES, ...CONSENTS, ...DEMANDS });

const LABEL_TIMINGS: Partial<Record<Label, Timing>> = {
  prerequisite: 'before',
  corequisite: 'with',
  beforeOrWith: 'before-or-with',
};

/** Among the requisites of a list, these show a remark. */
const REMARKS: RestrictionTag[] = [
  'advise',
  'not',
  'unneeded',
  'unchecked',
  'former',
  'preference',
  'exclusion',
  'honors',
  'expect',
  'without',
  'firm',
  'later',
];

/** The marks that are left once a list's own phrases ("no lower than C", "may be concurrent") are set aside. */
function remarkMarks(tokens: readonly Token[]): Mark<RestrictionTag>[] {
  return markRestriction(tokensOf(markList(tokens).filter((mark) => mark.tag === undefined)));
}

function isRemark(tokens: readonly Token[]): boolean {
  const marks = remarkMarks(tokens);
  if (hasTag(marks, ...REMARKS)) return true;
  return hasVerb(tokensOf(marks)) && hasTag(marks, 'waive', 'sameTime', 'others', 'seats', 'open', 'enter');
}

function isBracketRemark(inner: readonly Token[]): boolean {
  const isGloss = /^(?:formerly|former|previously|or)$/.test(inner[0]?.word ?? '') || inner.length === 1;
  const retimes =
    inner[0]?.mention !== undefined && inner.some((token) => token.word === 'may' || token.word === 'can');
  return !isGloss && (retimes || isRemark(inner));
}

function staysShut(word: string, rest: readonly Token[]): boolean {
  const marks = markRestriction(rest);
  return word === 'unless'
    ? !hasTag(marks, 'consent', 'waive', 'agrees')
    : word === 'except' && hasTag(marks.slice(0, 3), 'honors');
}

function unknown(clause: MarkedClause, reason: string): RestrictionMeaning {
  const named = clause.courses.length > 0;
  return {
    ...doubt(reason, named || clause.has('sameTime') ? 'corequisite' : 'hard-with-consent', named),
    undoes: true,
  };
}

/** A doubt, where a clause that no construction reads could still be a rule. */
function unread(clause: MarkedClause, strict: boolean): RestrictionMeaning[] {
  const named = clause.courses.length > 0;
  const reason = 'no construction reads the sentence';
  if (strict) {
    const isHarmless =
      !named &&
      strangeWords(clause.marks).length === 0 &&
      !clause.has('not', 'need', 'waive', 'without', 'bar', 'only', 'audience', 'gate');
    return isHarmless && clause.lead !== '' ? [ASIDE] : [unknown(clause, reason)];
  }
  if (named && (clause.labelled || clause.has('need', 'prerequisite', 'sameTime', 'eitherTime', 'only', 'without'))) {
    return [doubt(reason, clause.has('sameTime') ? 'corequisite' : 'hard-with-consent', true)];
  }
  if (clause.tokens.some((token) => token.word === 'prerequisite' || token.word === 'corequisite'))
    return [doubt(reason, 'hard', false)];
  const asksLeave = clause.has('consent') && clause.has('instructor', 'officer');
  return asksLeave ||
    (clause.has('only') && placeOf(clause, 'only') <= 1 && !clause.tokens.some((token) => token.value))
    ? [doubt(reason, 'hard', false)]
    : [];
}

/** In a paragraph of restrictions, a word that nothing accounts for could turn a rule into its opposite. */
function accountedFor(clause: MarkedClause, meanings: RestrictionMeaning[]): RestrictionMeaning[] {
  const strange = strangeWords(clause.marks);
  const namesNoCourse = clause.courses.length === 0 && clause.earlier.length === 0;
  const isSafe = meanings.every(
    ({ kind }) =>
      ['aside', 'late', 'overlaps', 'doubt'].includes(kind) ||
      (namesNoCourse &&
        (kind === 'requires' || kind === 'advises' || (kind === 'waivable' && clause.has('audience', 'others')))),
  );
  return strange.length === 0 || isSafe ? meanings : [unknown(clause, strangeWordDoubt(strange).reason)];
}

function readClause(clause: MarkedClause, strict: boolean): [string, RestrictionMeaning[]] {
  for (const [name, construction] of CONSTRUCTIONS) {
    const meanings = construction(clause);
    if (meanings) return [name, strict ? accountedFor(clause, meanings) : meanings];
  }
  return ['unread', unread(clause, strict)];
}

/** In a sentence, the entry's own code is "this course". */
function withoutSelf(tokens: readonly Token[], own: CourseCode): Token[] {
  return tokens.map((token) => {
    const { mention, ...plain } = token;
    return mention?.codes.length === 1 && mention.codes[0] === own ? { ...plain, word: 'this' } : token;
  });
}

/** The leading clauses of a labelled statement that are its list, as one run of tokens, and the remarks. */
function splitList(clauses: readonly Clause[]): { list: Token[]; remarks: Clause[] } {
  const list: Token[] = [];
  const remarks: Clause[] = [];
  for (const clause of clauses) {
    const first = clause.tokens[0];
    const isQualifier = clause.lead === 'which' && markList(clause.tokens).every((mark) => mark.tag !== undefined);
    if (first && (['', ';', 'and'].includes(clause.lead) || isQualifier) && !isRemark(clause.tokens)) {
      const pause = { text: '', start: first.start, end: first.start, glued: false };
      const joint = clause.lead === 'and' ? [',', 'and'] : isQualifier ? [] : [';'];
      list.push(...(list.length > 0 ? joint.map((word) => ({ ...pause, word })) : []), ...clause.tokens);
    } else remarks.push(clause);
  }
  return { list, remarks };
}

/** "A, B recommended" may advise both, or require the first. */
function mixesAdvice(clause: Clause): boolean {
  const marks = remarkMarks(clause.tokens);
  const adviceAt = marks.findIndex((mark) => mark.tag !== undefined && REMARKS.includes(mark.tag));
  const pause = marks.slice(0, adviceAt).findLastIndex((mark) => mark.tokens[0]?.word === ',');
  const followsCourse =
    codesIn(tokensOf(marks.slice(0, adviceAt))).length > 0 &&
    !hasTag(marks, 'advise', 'unneeded', 'unchecked', 'not', 'former');
  return (pause > 0 || followsCourse) && ['', ';'].includes(clause.lead);
}

/** "Restriction: junior standing; and permission of the department" is a list, and no sentence. */
function listsConditions(tokens: readonly Token[]): boolean {
  const marks = markRestriction(tokens);
  const words = tokens.map((token) => token.word);
  const isSentence =
    words.some((word) => /^(?:may|can|is|are|will|requires?|unless)$/.test(word)) ||
    hasTag(marks, 'open', 'seats', 'waive', 'otherField');
  const opensRule = words[0] === 'must' || hasTag(marks, 'audience', 'gate') || hasTag(marks.slice(0, 3), 'consent');
  return codesIn(tokens).length === 0 && !isSentence && opensRule && !hasTag(marks, 'honors', 'preference', 'advise');
}

/** What one statement says on registering. */
export function readRestriction(statement: Parsed, context: Context): RestrictionClaim[] {
  const { label, paragraph, sentence, tokens } = statement;
  const strict = paragraph === 'restriction';
  const claims: RestrictionClaim[] = [];
  function claim(construction: string, meanings: readonly RestrictionMeaning[]): RestrictionClaim[] {
    claims.push(...meanings.map((meaning) => ({ ...meaning, construction, sentence, strict })));
    return claims;
  }
  let clauses = clausesOf(tokens, { isRemark: isBracketRemark, staysShut });
  let earlier: readonly CourseCode[] = [];
  if (label === 'exclusion') return claim('labelled-exclusion', [{ kind: 'overlaps', courses: codesIn(tokens) }]);
  if (label && (introducesList(label) || (label === 'restriction' && listsConditions(tokens)))) {
    const { list, remarks } = splitList(clauses);
    const isNone = /^(?:none|no|n|na)$/.test(tokens[0]?.word ?? '') && flatten(tokens).length <= 4;
    if (isNone) return claim('labelled-none', [{ kind: label === 'prerequisite' ? 'noPrerequisite' : 'aside' }]);
    if (clauses.length === 0) claim('labelled-list', [doubt('nothing follows the label', 'corequisite', true)]);
    if (label === 'recommended') return claim('labelled-advice', [{ kind: 'advises', courses: codesIn(tokens) }]);
    if (list.length > 0) claim('labelled-list', requiresList(list, LABEL_TIMINGS[label], context));
    if (remarks.some(mixesAdvice)) {
      claim('labelled-list', [
        doubt(
          'it is not clear where the requisites end and the remark begins',
          'hard-with-consent',
          codesIn(tokens).length > 0,
        ),
      ]);
    }
    [clauses, earlier] = [remarks, codesIn(list)];
  }
  const labelled = strict || label === 'restriction' || introducesList(label ?? paragraph);
  const marked = clauses
    .map(({ lead, tokens: own }) => ({ lead, tokens: withoutSelf(own, context.entry.course) }))
    .map((clause) => ({ ...clause, marks: markRestriction(clause.tokens) }));
  const sentenceHas = (...tags: RestrictionTag[]): boolean => marked.some(({ marks }) => hasTag(marks, ...tags));
  let aboutOthers = false;
  for (const part of marked) {
    const has = (...tags: RestrictionTag[]): boolean => hasTag(part.marks, ...tags);
    const courses = codesIn(part.tokens);
    // "The honors section requires X, which the instructor may waive" is all about that section.
    if (aboutOthers && !(has('regular') && !has('unchecked')) && (courses.length === 0 || part.lead === 'and'))
      continue;
    const [name, meanings] = readClause({ ...part, courses, earlier, labelled, context, has, sentenceHas }, strict);
    claim(name, meanings);
    aboutOthers = name === 'honors-only';
    if (courses.length > 0) earlier = courses;
  }
  return claims;
}
