import type { Construction } from './clause.ts';
import { ASIDE, doubt } from './meaning.ts';

/** Clauses that sound like a restriction and bind nobody who registers in the usual way. */
export const ASIDES: Record<string, Construction> = {
  'honors-only'(clause) {
    const isExcepted = clause.has('regular') && clause.says('honors') && clause.marks.length <= 2;
    if (isExcepted) return [ASIDE];
    const addsToRule =
      clause.around.labelled && clause.at('honorsStudents') === 0 && clause.says('also additionally it');
    const forStudents =
      clause.has('honorsStudents') && !clause.has('only') && (clause.courses.length > 0 || addsToRule);
    if (!clause.has('honors') && !forStudents) return undefined;
    const limitsTheCourse =
      clause.slice(0, 3).before('honors').has('only') &&
      clause.says('students') &&
      !clause.has('prerequisite', 'need', 'advise');
    if (limitsTheCourse && clause.courses.length === 0) return undefined;
    const bindsAll = (clause.affirms('regular') && !clause.has('unchecked')) || clause.saysAt(0, 'besides');
    return [bindsAll ? doubt('it speaks of honors and other sections at once', 'corequisite', true) : ASIDE];
  },

  'later-petition'(clause) {
    const { sentence } = clause.around;
    if (!sentence.has('later') || !sentence.has('petition', 'waive', 'consent', 'agrees')) return undefined;
    const asks = clause.has('petition', 'waive', 'consent', 'agrees');
    return asks || (clause.courses.length === 0 && !clause.affirms('need')) ? [{ kind: 'late' }] : undefined;
  },

  'consent-for-another-purpose'(clause) {
    const isOther =
      clause.has('seats') ||
      (clause.around.sentence.has('seats') && clause.has('consent') && clause.says('only seats')) ||
      (clause.has('purpose') && clause.has('consent', 'agrees', 'petition'));
    const alsoWaives = clause.affirms('waive') && clause.affirms('prerequisite');
    return isOther && !alsoWaives && clause.courses.length === 0 ? [ASIDE] : undefined;
  },

  'former-requirement'(clause) {
    if (clause.has('not') && clause.says('replaced replaces') && clause.courses.length === 0) return [ASIDE];
    if (clause.has('not') && clause.says('place') && clause.says('its') && clause.courses.length === 0) return [ASIDE];
    if (!clause.has('former', 'replaced') || (clause.has('waive') && clause.has('not') && !clause.has('former')))
      return undefined;
    const today = clause.has('now') ? clause.after('now') : clause.after('replaced');
    if (today.has('advise') && today.courses.length === 0) return [{ kind: 'advises', courses: clause.subject }];
    const hasSuccessor = today.has('need', 'prerequisite') || today.courses.length > 0;
    if (hasSuccessor || clause.denies('former'))
      return [doubt('it tells of a change in the requirement', 'corequisite', true)];
    return [clause.has('waive', 'consent') && clause.has('instructor') ? { kind: 'firm' } : ASIDE];
  },

  'requisite-of-another-course'(clause) {
    if (!clause.has('forOther')) return undefined;
    const rest = clause.after('forOther');
    const alsoRequires = rest.after('need').courses.length > 0;
    const namesOwnSide =
      alsoRequires ||
      clause.before('forOther').courses.length > 0 ||
      (clause.after('forOther').courses.length > 0 && clause.after('forOther').says('is :'));
    return [
      clause.around.labelled && namesOwnSide
        ? doubt('it may speak of another course of a sequence', 'corequisite', true)
        : ASIDE,
    ];
  },

  'part-of-a-sequence'(clause) {
    const own = clause.around.context.entry.course;
    const isListed =
      clause.courses.includes(own) ||
      clause.tokens.some(
        (token, at) =>
          token.text === own &&
          [-2, 2].some((step) => clause.tokens[at + step]?.mention && clause.tokens[at + step / 2]?.word === 'and'),
      );
    return isListed && !clause.around.labelled && !clause.has('sameTime', 'exclusion', 'not') ? [ASIDE] : undefined;
  },

  'rule-against-double-credit'(clause) {
    const needsBoth = clause.saysAt(clause.at('exclusion'), 'credit') && clause.says('both') && clause.affirms('need');
    if (needsBoth && clause.around.labelled && !clause.has('not') && !clause.says('to')) return undefined;
    const isEquivalent = clause.has('equivalentTo') && clause.at('equivalentTo') <= 3 && !clause.has('preparation');
    const shutsOutTakers =
      clause.shutsOut &&
      clause.courses.length > 0 &&
      clause.says('who with if after having credit') &&
      !clause.says('before prior') &&
      !clause.has('without', 'need', 'unneeded', 'prerequisite', 'advise', 'consent', 'agrees');
    return clause.has('exclusion') || isEquivalent || shutsOutTakers
      ? [{ kind: 'overlaps', courses: clause.courses }]
      : undefined;
  },

  'about-another-field'(clause) {
    const binds =
      clause.has('prerequisite', 'only', 'without') ||
      (clause.has('need') && clause.courses.length > 0) ||
      (clause.says('only') && clause.has('audience'));
    return clause.has('otherField') && !binds ? [ASIDE] : undefined;
  },

  'intended-audience'(clause) {
    const capsSeats = clause.after('only').tokens[0]?.value !== undefined;
    if (!clause.has('preference') || (clause.has('only') && !capsSeats)) return undefined;
    const subject = clause.before('preference');
    const isRequirement =
      clause.saysAt(clause.at('preference'), 'required') &&
      (subject.courses.length > 0 || subject.has('consent', 'preparation', 'gate', 'before'));
    return isRequirement ? undefined : [ASIDE];
  },
};
