import { leavesOf } from '../../../domain/requisite.ts';
import { ofKind, strangeWordDoubt } from '../claim.ts';
import { isConsent } from '../list/conditions.ts';
import { obstacles } from '../text/plain-words.ts';
import type { RestrictionClause } from './clause.ts';
import { waivable } from './consent.ts';
import { doubt, type RestrictionMeaning } from './meaning.ts';
import { signOfRule } from './signs.ts';
import { unknown } from './unread.ts';

/** In a paragraph of restrictions, a word that nothing accounts for could turn a rule into its opposite. */
export function accountedFor(clause: RestrictionClause, meanings: RestrictionMeaning[]): RestrictionMeaning[] {
  const strange = obstacles(clause.marks);
  const isOwnWords = clause.subject.length === 0 && clause.has('audience', 'others', 'gate', 'preparation', 'officer');
  const isSafe =
    meanings.every(({ kind }) => ['aside', 'welcomes', 'late', 'overlaps', 'doubt'].includes(kind)) || isOwnWords;

  return strange.length === 0 || isSafe ? meanings : [unknown(clause, strangeWordDoubt(strange).reason)];
}

/** A clause that requires a course and names the instructor has an override in it, or something that needs a person. */
export function withConsent(clause: RestrictionClause, meanings: RestrictionMeaning[]): RestrictionMeaning[] {
  const [requirement] = ofKind(meanings, 'requires');
  if (
    !requirement ||
    clause.courses.length === 0 ||
    !clause.has('instructor', 'consent') ||
    ofKind(meanings, 'waivable', 'firm').length > 0
  )
    return meanings;
  if (leavesOf(requirement.requisite).some(isConsent)) return meanings;
  if (clause.has('firm')) return [...meanings, { kind: 'firm' }];
  const tail = clause.slice(clause.marks.findLastIndex((mark) => mark.tokens[0]?.mention !== undefined));
  const isAlternative =
    tail.before('instructor', 'consent').says('or but') && tail.has('consent', 'agrees') && !tail.has('not');
  const others = meanings.filter((meaning) => meaning.kind !== 'doubt' || meaning.courses);
  return isAlternative
    ? [...others, waivable(clause, false)]
    : [...meanings, doubt('it is not clear what the consent is for', 'hard-with-consent')];
}

/** A clause that shows a sign of a rule, and was read as none, stays open unless it says what else the sign is for. */
export function withSigns(clause: RestrictionClause, meanings: RestrictionMeaning[]): RestrictionMeaning[] {
  const isExplained =
    ofKind(meanings, 'requires', 'waivable', 'firm', 'late', 'insists').length > 0 ||
    clause.has('honors', 'former', 'purpose', 'unneeded', 'advise') ||
    (clause.has('honorsStudents') && clause.courses.length > 0) ||
    clause.slice(0, 3).has('not') ||
    clause.denies('consent', 'need', 'preference');
  const sign = isExplained ? undefined : signOfRule(clause.tokens);
  const { sentence } = clause.around;
  const isOtherLeave = sign === 'leave' && (sentence.has('seats') || sentence.says('repeat repeated repeatable times'));
  const upTo = clause.has('consent') && clause.says('or other others') ? 'hard-with-consent' : 'hard';
  return sign && !isOtherLeave ? [...meanings, doubt('it may restrict the course', upTo)] : meanings;
}
