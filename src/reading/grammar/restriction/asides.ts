import { hasTag, tokensOf } from '../text/phrases.ts';
import { codesIn } from '../text/tokens.ts';
import { hasWord, placeOf, type MarkedClause } from './clause.ts';
import { ASIDE, doubt, type RestrictionMeaning } from './meaning.ts';

export type Construction = (clause: MarkedClause) => RestrictionMeaning[] | undefined;

/** Clauses that sound like a restriction and bind nobody who registers in the usual way. */
export const ASIDES: Record<string, Construction> = {
  'honors-only'(clause) {
    const forHonors =
      clause.has('honors') || (clause.has('honorsStudents') && !clause.has('only') && clause.courses.length > 0);
    if (!forHonors) return undefined;
    const both = clause.has('regular') && !clause.has('unchecked', 'not');
    return [both ? doubt('it speaks of honors and other sections at once', 'corequisite', true) : ASIDE];
  },

  'consent-for-another-purpose'(clause) {
    const isOther = clause.has('seats') || (clause.has('purpose') && clause.has('consent', 'agrees', 'petition'));
    return isOther && clause.courses.length === 0 ? [ASIDE] : undefined;
  },

  'later-petition'(clause) {
    if (!clause.sentenceHas('later')) return undefined;
    const asks =
      clause.has('petition', 'waive', 'consent', 'agrees') || (clause.has('later') && clause.courses.length === 0);
    return asks ? [{ kind: 'late' }] : undefined;
  },

  'former-requirement'(clause) {
    if (!clause.has('former')) return undefined;
    const now = placeOf(clause, 'now');
    const today = now < 0 ? [] : clause.marks.slice(now);
    if (hasTag(today, 'advise')) return [{ kind: 'advises', courses: clause.courses }];
    return [
      hasTag(today, 'need', 'prerequisite')
        ? doubt('it tells of a change in the requirement', 'corequisite', true)
        : ASIDE,
    ];
  },

  'requisite-of-another-course'(clause) {
    if (!clause.has('forOther')) return undefined;
    const ownSide = codesIn(tokensOf(clause.marks.slice(0, placeOf(clause, 'forOther'))));
    const rest = codesIn(tokensOf(clause.marks.slice(placeOf(clause, 'forOther') + 1)));
    const binds =
      clause.labelled &&
      (ownSide.length > 0 || (rest.length > 0 && hasWord(clause, /^(?:is|:)$/) && !hasWord(clause, /^(?:it|this)$/)));
    return [binds ? doubt('it may speak of another course of a sequence', 'corequisite', true) : ASIDE];
  },

  'rule-against-double-credit'(clause) {
    const shutsOut =
      clause.has('not', 'bar') &&
      !clause.has('without') &&
      clause.has('open', 'enter', 'bar') &&
      hasWord(clause, /^(?:who|with|if|after|having)$/);
    const notAfter =
      clause.has('not') &&
      !clause.has('without') &&
      hasWord(clause, /^(?:after|credit)$/) &&
      !clause.has('need', 'prerequisite', 'advise');
    const isEquivalent =
      clause.has('equivalentTo') && placeOf(clause, 'equivalentTo') <= 3 && !clause.has('preparation');
    const isRule =
      clause.has('exclusion') ||
      isEquivalent ||
      ((shutsOut || notAfter) && clause.courses.length > 0 && !clause.has('need', 'unneeded'));
    return isRule ? [{ kind: 'overlaps', courses: clause.courses }] : undefined;
  },

  'about-another-field'(clause) {
    const binds = clause.has('prerequisite', 'only', 'without') || (clause.has('need') && clause.courses.length > 0);
    return clause.has('otherField') &&
      !binds &&
      !clause.tokens.some((token) => token.word === 'only' && clause.has('audience'))
      ? [ASIDE]
      : undefined;
  },

  'intended-audience'(clause) {
    const capsSeats = clause.marks[placeOf(clause, 'only') + 1]?.tokens[0]?.value !== undefined;
    if (!clause.has('preference') || (clause.has('only') && !capsSeats)) return undefined;
    const isRequiredFor = clause.marks.some((mark) => mark.tag === 'preference' && mark.tokens[0]?.word === 'required');
    const subject = clause.marks.slice(0, placeOf(clause, 'preference'));
    const hasSubject =
      codesIn(tokensOf(subject)).length > 0 || hasTag(subject, 'consent', 'preparation', 'gate', 'before');
    return isRequiredFor && hasSubject ? undefined : [ASIDE];
  },
};
