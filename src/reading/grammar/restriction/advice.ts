import { hasVerb } from '../text/clauses.ts';
import type { Construction } from './clause.ts';
import { ASIDE, doubt } from './meaning.ts';
import { isBuiltOnPreparation } from './preparation.ts';
import { requiresCondition, requiresCourses } from './required.ts';

/** Clauses that advise, or say that something is not required. */
export const ADVICE: Record<string, Construction> = {
  /** "The instructor may waive A, but not B": the negation belongs to the verb before. */
  'not-waived'(clause) {
    const isElliptical = (clause.around.lead === 'not' || clause.saysAt(0, 'not')) && !hasVerb(clause.tokens);
    if (!isElliptical || !clause.around.sentence.has('waive') || !clause.has('prerequisite', 'sameTime'))
      return undefined;
    return clause.courses.length > 0 ? requiresCourses(clause.withoutNegation(''), 'implied') : [ASIDE];
  },

  'may-register-without'(clause) {
    if (!clause.has('without') || clause.shutsOut || clause.affirms('need', 'advise', 'expect')) return undefined;
    if (!clause.has('enter', 'open', 'bar', 'unchecked') && !clause.says('take taken')) return undefined;
    const lacked = clause.after('without');
    if (lacked.courses.length === 0 && lacked.has('prerequisite', 'preparation') && !lacked.says('this that the these'))
      return [{ kind: 'noPrerequisite' }];
    return clause.around.labelled
      ? [{ kind: clause.has('sameTime') ? 'unneeded' : 'unchecked', courses: clause.subject }]
      : undefined;
  },

  advice(clause) {
    const { labelled, sentence } = clause.around;
    if (!clause.affirms('advise') && !(labelled && clause.affirms('leans'))) return undefined;
    const courses = clause.subject;
    const isBacked =
      clause.says('presupposes') && sentence.has('enforce', 'bar', 'waive') && !sentence.has('not', 'unchecked');
    if (isBacked && clause.courses.length > 0) return requiresCourses(clause, 'stressed');
    if (
      courses.length === 0 &&
      (clause.denies('preparation', 'before') ||
        clause.after('advise').saysAt(0, 'no nothing') ||
        (labelled && clause.saysAt(0, 'this that') && !clause.says('course it them')))
    )
      return [ASIDE];
    if (
      (clause.affirms('need', 'only', 'enforce') || (clause.has('bar') && clause.shutsOut)) &&
      (labelled || courses.length > 0)
    ) {
      return [
        doubt('it both requires and advises', clause.has('sameTime') ? 'corequisite' : 'hard', courses.length > 0),
      ];
    }
    if (courses.length > 0 || labelled || isBuiltOnPreparation(clause, 'advise')) return [{ kind: 'advises', courses }];
    const last = clause.marks.length - 1;
    if (last < 1 || !clause.saysAt(last, 'recommended helpful useful desirable advisable assumed')) return undefined;
    const isPreparation = clause.saysAt(0, 'some') || sentence.has('preparation');
    return [
      isPreparation
        ? { kind: 'advises', courses }
        : doubt('what is recommended may or may not be preparation', 'advisory'),
    ];
  },

  'not-enforced'(clause) {
    if (!clause.has('unchecked') && !clause.denies('enforce', 'bar')) return undefined;
    if (clause.around.sentence.has('petition', 'consent', 'waive')) return [ASIDE];
    return clause.around.labelled || clause.has('prerequisite')
      ? [{ kind: 'unchecked', courses: clause.subject }]
      : undefined;
  },

  'not-at-the-same-time'(clause) {
    const isNotEnough =
      clause.affirms('sameTime') &&
      clause.courses.length === 0 &&
      clause.has('not') &&
      (clause.says('satisfy') || !clause.denies('need', 'prerequisite', 'expect')) &&
      !clause.says('corequisite');
    if (isNotEnough && clause.around.labelled) return [ASIDE];
    const forbids =
      clause.denies('sameTime') &&
      !clause.denies('need', 'unneeded') &&
      (!clause.says('corequisite') || (clause.says('as') && clause.says('taken serve')));
    return forbids &&
      !(
        clause.courses.length > 0 &&
        clause.affirms('need', 'prerequisite') &&
        clause.before('not').has('before', 'prerequisite')
      )
      ? [ASIDE]
      : undefined;
  },

  'not-required'(clause) {
    const { labelled, lead } = clause.around;
    const isDenied =
      clause.denies('need', 'prerequisite', 'sameTime', 'eitherTime', 'preference', 'only', 'expect') ||
      (labelled && clause.has('prerequisite') && clause.after('not').says('apply applies')) ||
      (labelled && clause.denies('enter') && clause.says('restricted')) ||
      (labelled && clause.denies('preparation', 'before', 'neutral'));
    if (
      clause.affirms('need', 'prerequisite') &&
      (labelled || clause.says('prerequisite')) &&
      (clause.after('need', 'prerequisite').slice(0, 2).says('nothing none no neither') ||
        clause.saysAt(clause.marks.length - 1, 'none nothing')) &&
      !clause.has('sameTime') &&
      clause.courses.length === 0
    ) {
      return [clause.says('other') ? ASIDE : { kind: 'noPrerequisite' }];
    }
    const isAffirmed = clause.affirms('need') || (clause.denies('unneeded') && !isDenied);
    if (isAffirmed || !(isDenied || clause.affirms('unneeded'))) return undefined;
    const courses = clause.subject;
    if (courses.length > 0)
      return [lead === 'not' && !clause.has('need', 'prerequisite') ? ASIDE : { kind: 'unneeded', courses }];
    const refersBack = clause.says('such') || (clause.saysAt(0, 'doing') && clause.says('so'));
    if (refersBack && labelled) return [{ kind: 'unneeded', courses }];
    if (
      clause.says('other further additional else beyond') ||
      (clause.has('sameTime') && !clause.has('prerequisite', 'before'))
    )
      return [ASIDE];
    if (clause.saysAt(0, 'it this that they these') && !clause.says('course has carries'))
      return [{ kind: 'unneeded', courses }];
    const deniesAll =
      labelled &&
      clause.has('prerequisite') &&
      clause.says('has carries') &&
      !clause.has('audience', 'gate', 'consent');
    return [
      clause.says('prerequisite') || deniesAll || (labelled && clause.has('before', 'preparation'))
        ? { kind: 'noPrerequisite' }
        : ASIDE,
    ];
  },

  'may-be-concurrent'(clause) {
    const isAllowed =
      clause.says('may can allowed permitted acceptable ok') &&
      !clause.says('only') &&
      !clause.has('need', 'only', 'not');
    return isAllowed && clause.has('sameTime', 'eitherTime')
      ? [{ kind: 'mayCoincide', courses: clause.courses }]
      : undefined;
  },

  expectation(clause) {
    if (!clause.affirms('expect') || clause.has('not', 'need', 'prerequisite')) return undefined;
    const prepares =
      clause.courses.length > 0 || clause.around.labelled
        ? clause.has('preparation', 'sameTime', 'eitherTime') ||
          clause.says('have take taken complete completed first know')
        : isBuiltOnPreparation(clause, 'expect');
    return prepares ? [{ kind: 'expects', courses: clause.courses }] : undefined;
  },

  'open-to-all'(clause) {
    const { labelled, lead } = clause.around;
    if (
      labelled &&
      clause.has('not') &&
      (clause.tokens.length === 1 || clause.says('own') || (clause.says('none') && clause.says('has')))
    )
      return [{ kind: 'noPrerequisite' }];
    if (labelled && clause.courses.length === 0 && clause.has('not') && clause.says('alone separately'))
      return [{ kind: 'insists' }];
    if (labelled && (lead === 'not' || lead === 'rather') && clause.courses.length === 0) return [ASIDE];
    if (
      labelled &&
      clause.has('not') &&
      (clause.denies('neutral', 'regular') || clause.says('longer other')) &&
      clause.courses.length === 0 &&
      (clause.around.sentence.has('former', 'regular') || clause.saysAt(clause.marks.length - 1, 'other'))
    )
      return [ASIDE];
    const invites =
      clause.has('open') ||
      (labelled && clause.has('enter') && clause.says('may can')) ||
      (labelled &&
        (clause.has('enter') || clause.says('available')) &&
        clause.says('all every any anyone everyone') &&
        !clause.has('bar', 'without', 'before', 'sameTime', 'consent', 'enforce'));
    if (
      !invites ||
      clause.has('only', 'need', 'instructor') ||
      (clause.says('only') && clause.has('audience', 'sameTime'))
    )
      return undefined;
    if (clause.has('not')) return [clause.has('audience') ? doubt('it shuts some students out', 'hard') : ASIDE];
    const isToTakers = labelled && clause.at('open') === 0 && clause.has('before') && !clause.says('also all any');
    if (clause.courses.length > 0 && isToTakers) return requiresCourses(clause);
    if (clause.courses.length > 0) return [doubt('it opens the course to those who took another', 'hard', true)];
    const toAll = clause.says('all any anyone everyone every both also alike unrestricted welcome non nonmajors');
    const bothLevels = clause.says('undergraduate undergraduates') && clause.says('graduate graduates');
    const isNarrowed = clause.says('who years') && !clause.says('interested');
    const namesWhom = clause.after('open').saysAt(0, 'to') && (clause.has('audience') || isNarrowed);
    if (((toAll || bothLevels) && !isNarrowed) || (labelled && !namesWhom && !clause.has('audience')))
      return [{ kind: 'welcomes' }];
    if (labelled && namesWhom && clause.at('open') === 0 && clause.around.sentence.marks.length === clause.marks.length)
      return requiresCondition(clause);
    return namesWhom && clause.at('open') <= 4
      ? [doubt('"open to" may or may not shut others out', 'hard')]
      : undefined;
  },
};
