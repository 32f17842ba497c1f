import { hasTag } from '../text/phrases.ts';
import { hasVerb } from '../text/clauses.ts';
import { isPlain, strangeWords } from '../text/plain-words.ts';
import type { Construction } from './asides.ts';
import { hasWord, placeOf, requiresCourses, requiresList, type MarkedClause } from './clause.ts';
import { ASIDE, doubt } from './meaning.ts';
import type { RestrictionTag } from './vocabulary.ts';

function subjectOf(clause: MarkedClause) {
  return clause.courses.length > 0 ? clause.courses : clause.earlier;
}

/** In a description, "required" counts only where the sentence is built around it: at its start, or at its end. */
function isBuiltAround(clause: MarkedClause, ...tags: RestrictionTag[]): boolean {
  const at = placeOf(clause, ...tags);
  if (at < 0) return false;
  const [before, after] = [clause.marks.slice(0, at), clause.marks.slice(at + 1)];
  const asked: RestrictionTag[] = ['preparation', 'gate', 'prerequisite'];
  const verb = clause.marks[at]?.tokens[0]?.word ?? '';
  const closes =
    after.length <= 6 && strangeWords(after).length === 0 && !/^(?:helps?|needs?|requires?|benefits?|must)$/.test(verb);
  const urgesTo =
    /^(?:advised|encouraged|urged)$/.test(verb) &&
    after[0]?.tokens[0]?.word === 'to' &&
    after[1]?.tokens[0]?.word !== 'have';
  if (urgesTo) return false;
  if (closes && hasTag(before, ...asked))
    return !before.some((mark) => /^(?:will|learn|develop|gain|provides?)$/.test(mark.tokens[0]?.word ?? ''));
  const opens = before.length <= 4 && before.every((mark) => mark.tag !== undefined || mark.tokens.every(isPlain));
  const object = after.slice(0, 7);
  const isGoal = object.some((mark) =>
    /^(?:develop|gain|build|acquire|demonstrate|learn|use|improve|students)$/.test(mark.tokens[0]?.word ?? ''),
  );
  const applies = object.findIndex((mark) => /^(?:apply|application)$/.test(mark.tokens[0]?.word ?? ''));
  if (
    applies >= 0 &&
    !/^(?:and|to|for|online|in|by|through|directly|)$/.test(after[applies + 1]?.tokens[0]?.word ?? '')
  )
    return false;
  return opens && hasTag(object, ...asked) && !isGoal && !/^(?:helps?|benefits?|encourages?|suggests?)$/.test(verb);
}

/** Clauses that require, advise, or say that nothing is required. */
export const DEMANDS: Record<string, Construction> = {
  'barred-without'(clause) {
    const lacking = clause.has('without') || (clause.lead === 'unless' && clause.sentenceHas('not', 'bar'));
    if (!lacking || clause.has('unchecked', 'unneeded')) return undefined;
    const negations = clause.marks.filter((mark) => hasTag([mark], 'not', 'bar')).length;
    if (negations !== 1 || clause.has('advise', 'expect')) return undefined;
    if (clause.courses.length > 0) return requiresCourses(clause);
    if (
      clause.labelled &&
      hasWord(clause, /^(?:it|them|this|that|prerequisite)$/) &&
      !clause.has('consent', 'audience')
    )
      return [ASIDE];
    return clause.has('consent', 'gate', 'audience') && (clause.has('enter', 'open') || clause.labelled)
      ? requiresList(clause.tokens, undefined, clause.context)
      : undefined;
  },

  'may-register-without'(clause) {
    const negations = clause.marks.filter((mark) => hasTag([mark], 'not', 'bar')).length;
    const isFree = clause.has('without') && negations % 2 === 0 && !clause.has('need', 'advise', 'expect');
    if (!isFree || !(clause.has('enter', 'open', 'bar') || hasWord(clause, /^(?:take|taken)$/))) return undefined;
    const after = clause.marks.slice(placeOf(clause, 'without'));
    if (hasTag(after, 'prerequisite', 'preparation') && !hasWord(clause, /^(?:this|that|the|these)$/))
      return [{ kind: 'noPrerequisite' }];
    return clause.labelled
      ? [{ kind: clause.has('sameTime') ? 'unneeded' : 'unchecked', courses: subjectOf(clause) }]
      : undefined;
  },

  advice(clause) {
    if (!clause.has('advise') && !(clause.labelled && clause.has('leans'))) return undefined;
    const courses = subjectOf(clause);
    if (clause.has('not') && placeOf(clause, 'not') < placeOf(clause, 'advise')) return [ASIDE];
    if (clause.has('need', 'only') && !clause.has('not') && (clause.labelled || courses.length > 0)) {
      return [
        doubt('it both requires and advises', clause.has('sameTime') ? 'corequisite' : 'hard', courses.length > 0),
      ];
    }
    if (courses.length > 0 || clause.labelled) return [{ kind: 'advises', courses }];
    if (isBuiltAround(clause, 'advise')) return [{ kind: 'advises', courses }];
    if (!/^(?:recommended|helpful|assumed)$/.test(clause.tokens.at(-1)?.word ?? '')) return undefined;
    const isPreparation = clause.tokens[0]?.word === 'some' || clause.sentenceHas('unneeded', 'preparation');
    return [
      isPreparation
        ? { kind: 'advises', courses }
        : doubt('what is recommended may or may not be preparation', 'advisory', false),
    ];
  },

  'not-enforced'(clause) {
    const deniesCheck = clause.has('not') && hasWord(clause, /^(?:enforce|check|verif|block|prevent)/);
    if (!clause.has('unchecked') && !deniesCheck) return undefined;
    return clause.labelled || clause.has('prerequisite')
      ? [{ kind: 'unchecked', courses: subjectOf(clause) }]
      : undefined;
  },

  'not-required'(clause) {
    const isDenied =
      clause.has('not') &&
      (clause.has('need', 'prerequisite', 'sameTime') || (clause.labelled && clause.has('preparation', 'before'))) &&
      !clause.has('unneeded');
    if (!isDenied && !(clause.has('unneeded') && !clause.has('not'))) return undefined;
    const courses = subjectOf(clause);
    const forbids =
      (clause.has('sameTime') && hasWord(clause, /^(?:may|can|cannot|must)$/i)) ||
      (clause.has('sameTime') && !clause.has('need', 'prerequisite', 'unneeded'));
    if (forbids && !clause.has('unneeded')) return [ASIDE];
    if (clause.has('not') && hasWord(clause, /^must$/)) return [{ kind: 'overlaps', courses: clause.courses }];
    if (courses.length > 0) return [{ kind: 'unneeded', courses }];
    if (
      hasWord(clause, /^(?:other|further|additional|else|beyond)$/) ||
      (clause.has('sameTime') && !clause.has('prerequisite', 'before'))
    )
      return [ASIDE];
    if (
      clause.has('unneeded') &&
      /^(?:it|this|that|they|these)$/.test(clause.tokens[0]?.word ?? '') &&
      !hasWord(clause, /^course$/)
    )
      return [{ kind: 'unneeded', courses }];
    return [
      hasWord(clause, /^prerequisite$/) || (clause.labelled && clause.has('before'))
        ? { kind: 'noPrerequisite' }
        : ASIDE,
    ];
  },

  'may-be-concurrent'(clause) {
    if (
      !clause.has('sameTime', 'eitherTime') ||
      clause.has('need', 'only', 'not') ||
      !hasWord(clause, /^(?:may|can|allowed|permitted|acceptable|ok)$/)
    )
      return undefined;
    return [{ kind: 'mayCoincide', courses: clause.courses }];
  },

  expectation(clause) {
    if (!clause.has('expect') || clause.has('not', 'need', 'prerequisite')) return undefined;
    const prepares =
      clause.courses.length > 0
        ? clause.has('before', 'preparation', 'sameTime', 'eitherTime')
        : isBuiltAround(clause, 'expect');
    return prepares || (clause.labelled && clause.has('preparation', 'before'))
      ? [{ kind: 'expects', courses: clause.courses }]
      : undefined;
  },

  'required-course'(clause) {
    if (clause.courses.length === 0 || (clause.has('not') && !clause.has('unneeded')) || clause.has('without'))
      return undefined;
    const isTakenWith =
      clause.has('sameTime', 'eitherTime') &&
      (clause.labelled || placeOf(clause, 'sameTime', 'eitherTime') <= 3) &&
      !clause.has('expect') &&
      hasWord(clause, /^(?:corequisite|taken|enrollment|registration|enroll|register|take)$/);
    const isRequiredOfAll = clause.has('preference');
    const opensWithTiming =
      /^(?:after|concurrently)$/.test(clause.tokens[0]?.word ?? '') &&
      clause.marks.slice(1, 3).some((mark) => mark.tokens[0]?.mention) &&
      !hasVerb(clause.tokens);
    const only = (clause.tokens[0]?.word === 'only' && clause.has('before')) || opensWithTiming;
    if (!clause.has('need', 'only', 'prerequisite') && !isTakenWith && !isRequiredOfAll && !only) return undefined;
    if (
      (clause.has('audience') && !clause.labelled) ||
      (hasWord(clause, /^(?:if|when|whenever)$/) && !clause.has('only', 'enter'))
    ) {
      return [doubt('it may bind some students only', 'corequisite', true)];
    }
    return requiresCourses(clause);
  },

  'limited-to-some-students'(clause) {
    const audience = placeOf(clause, 'audience');
    const onlyAt = clause.tokens.findLastIndex((token) => token.word === 'only');
    const followsPeople =
      /^(?:students|majors)$/.test(clause.tokens[onlyAt - 1]?.word ?? '') &&
      /^(?:and|or|,|#group)$/.test(clause.tokens[onlyAt + 1]?.word ?? '');
    const closesWithOnly = onlyAt > 0 && (onlyAt === clause.tokens.length - 1 || followsPeople);
    if (clause.has('not') && !followsPeople) return undefined;
    if (!clause.has('only') && !closesWithOnly && !(clause.tokens[0]?.word === 'only' && clause.has('enter')))
      return undefined;
    const count = clause.marks[placeOf(clause, 'only') + 1]?.tokens[0]?.value;
    if (clause.has('only') && count !== undefined)
      return [audience < 0 ? ASIDE : doubt('it caps the seats, and may restrict them', 'hard', false)];
    const isAboutStudents = audience >= 0 || hasWord(clause, /^students?$/) || clause.has('gate');
    const isAbout = clause.labelled || closesWithOnly || placeOf(clause, 'only') <= 4;
    if (
      !isAboutStudents ||
      !isAbout ||
      (closesWithOnly && hasWord(clause, /^(?:grades?|grading|graded|basis|credit|hours|pass|f|u)$/))
    )
      return undefined;
    return requiresList(clause.tokens, undefined, clause.context);
  },

  'step-before-registering'(clause) {
    if (clause.has('not') || clause.courses.length > 0) return undefined;
    const words = clause.tokens.map((token) => token.word).join(' ');
    const isDue =
      /\b(?:^to|in order to|before|prior to|eligible to|allowed to|in advance of) (?:being |they |course )?(?:regist|enroll)/.test(
        words,
      );
    const isBy =
      /^(?:\S+ ){0,2}(?:admission|enrollment|registration|entry) (?:\S+ ){0,3}(?:by|via|through) (?:\S+ )?(?:application|audition|interview)/.test(
        words,
      ) || /^by (?:application|audition)/.test(words);
    return (isDue && clause.has('need')) || isBy ? requiresList(clause.tokens, undefined, clause.context) : undefined;
  },

  'required-standing'(clause) {
    if (clause.has('not') || !clause.has('need', 'prerequisite')) return undefined;
    const mustBe =
      clause.has('audience') &&
      placeOf(clause, 'need') <= 1 &&
      /^(?:be|have)$/.test(clause.marks[placeOf(clause, 'need') + 1]?.tokens[0]?.word ?? '');
    const standing = hasWord(clause, /^standing$/);
    const underLabel = clause.labelled && (mustBe || clause.has('audience', 'gate', 'preparation'));
    if (underLabel || mustBe || standing || isBuiltAround(clause, 'need', 'prerequisite'))
      return requiresList(clause.tokens, undefined, clause.context);
    return clause.labelled &&
      hasWord(clause, /^(?:it|this|that|these|they|both)$/) &&
      strangeWords(clause.marks).length === 0
      ? [ASIDE]
      : undefined;
  },

  'open-to-all'(clause) {
    if (clause.labelled && clause.tokens.length === 1 && clause.has('not')) return [{ kind: 'noPrerequisite' }];
    if (!clause.has('open') && !(clause.labelled && clause.has('enter') && hasWord(clause, /^(?:may|can)$/)))
      return undefined;
    if (clause.has('not'))
      return clause.has('audience') ? [doubt('it shuts some students out', 'hard', false)] : [ASIDE];
    const toAll = hasWord(clause, /^(?:all|any|anyone|everyone|every|both|also|unrestricted|welcome|non|nonmajors)$/);
    const bothLevels = hasWord(clause, /^undergraduates?$/) && hasWord(clause, /^graduates?$/);
    if (clause.courses.length > 0) return [doubt('it opens the course to those who took another', 'hard', true)];
    const isNarrowed = hasWord(clause, /^(?:who|years?)$/) && !hasWord(clause, /^interested$/);
    if ((toAll || bothLevels) && !isNarrowed) return [ASIDE];
    if (!hasWord(clause, /^to$/)) return undefined;
    return (clause.has('audience') || isNarrowed) && placeOf(clause, 'open') <= 4
      ? [doubt('"open to" may or may not shut others out', 'hard', false)]
      : undefined;
  },
};
