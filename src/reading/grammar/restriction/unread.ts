import { hasVerb } from '../text/clauses.ts';
import { obstacles } from '../text/plain-words.ts';
import type { RestrictionClause } from './clause.ts';
import { ASIDE, doubt, type RestrictionMeaning } from './meaning.ts';
import type { RestrictionTag } from './vocabulary.ts';

export const FORCES: RestrictionTag[] = [
  'not',
  'need',
  'enforce',
  'waive',
  'without',
  'bar',
  'only',
  'audience',
  'gate',
];
const UNREAD = 'the wording is not one that catalint knows';

export function unknown(clause: RestrictionClause, reason: string): RestrictionMeaning {
  const named = clause.courses.length > 0;
  return {
    ...doubt(reason, named || clause.has('sameTime') ? 'corequisite' : 'hard-with-consent', named),
    undoes: true,
  };
}

/** "One earlier course in logic is advisable", "You should know some calculus." */
function hintsAtAdvice(clause: RestrictionClause): boolean {
  if (clause.affirms('expect')) {
    const expected = clause.after('expect');
    return (expected.saysAt(0, 'know') || expected.saysAt(0, 'already')) && !clause.says('end after how what');
  }
  const advised = clause.after('advise');
  if (clause.affirms('advise') && advised.saysAt(0, 'to') && advised.saysAt(1, 'have know')) return true;
  if (clause.saysAt(0, 'assumes') && !clause.has('not') && !clause.says('that little')) return true;
  const namesCourse = clause.says('course courses') && clause.says('earlier previous prior introductory had');
  return (
    (clause.affirms('advise') && namesCourse && !clause.says('encourages helps')) ||
    (clause.affirms('leans') && clause.says('granted') && clause.courses.length > 0)
  );
}

/** A doubt, where a clause that no construction reads could still be a rule. */
export function unread(clause: RestrictionClause, strict: boolean): RestrictionMeaning[] {
  const { labelled, lead } = clause.around;
  if (strict) {
    const isHarmless =
      lead !== '' &&
      clause.courses.length === 0 &&
      obstacles(clause.marks).length === 0 &&
      !clause.has(...FORCES, 'sameTime', 'instructor');
    return [isHarmless ? ASIDE : unknown(clause, UNREAD)];
  }
  const isBareList =
    clause.tokens[0]?.mention !== undefined &&
    !hasVerb(clause.tokens) &&
    (clause.has('consent') || clause.says('equivalent'));
  // Under "Requirements:" some catalogs list papers and exams, and others who may register.
  const isRequirement = clause.slice(0, 2).says('requirement requirements') && clause.slice(1, 3).says(':');
  const binds =
    labelled ||
    isRequirement ||
    isBareList ||
    clause.has('need', 'sameTime', 'eitherTime', 'only', 'without') ||
    clause.says('prerequisite');
  if (clause.courses.length > 0 && binds)
    return [doubt(UNREAD, clause.has('sameTime') ? 'corequisite' : 'hard-with-consent', true)];
  if (clause.has('sameTime') && clause.says('taken') && clause.says('courses'))
    return [doubt(UNREAD, 'corequisite', true)];
  if (clause.has('waive') && clause.has('instructor') && clause.says('waive waived'))
    return [doubt(UNREAD, 'hard-with-consent')];
  const asksLeave =
    clause.has('consent') &&
    (clause.has('instructor', 'officer') || (clause.at('consent') === 0 && clause.affirms('need')));
  const limits = clause.slice(0, 2).has('only') && !clause.tokens.some((token) => token.value !== undefined);
  const picksStudents = clause.has('audience')
    ? isRequirement || (clause.shutsOut && clause.has('enter'))
    : isRequirement && clause.has('before', 'gate');
  if (asksLeave || limits || picksStudents || clause.says('prerequisite corequisite')) return [doubt(UNREAD, 'hard')];
  return hintsAtAdvice(clause) ? [doubt(UNREAD, 'advisory')] : [];
}
