import type { RestrictionClause } from './clause.ts';

type Check = (clause: RestrictionClause) => boolean;

const stillBinds: Check = (clause) =>
  clause.courses.length > 0 && (clause.affirms('need', 'enforce', 'only') || clause.before('not').says('corequisite'));
const namesInstructor: Check = (clause) => clause.has('instructor', 'consent') && clause.courses.length > 0;

/** "Except in the honors section, where X is advised": a course beside honors may be for that section alone. */
const mayBeOfHonors: Check = (clause) =>
  clause.courses.length > 0 && clause.says('honors') && (!clause.has('regular') || clause.says('where which'));

/**
 * For each construction, the marks that it does not account for. In a paragraph of restrictions, a clause that has them
 * says more than the construction reads, and stays open.
 */
const LEFTOVERS: Record<string, Check> = {
  'honors-only': (clause) =>
    clause.courses.length > 0 &&
    (clause.says('rest remainder others') || (clause.has('advise') && clause.affirms('need'))),
  'requisite-of-another-course': (clause) =>
    clause.saysAt(clause.at('forOther'), 'before') && (clause.has('not', 'bar') || clause.says('against')),
  'former-requirement': (clause) => clause.after('former').has('advise') && !clause.has('now'),
  'rule-against-double-credit': (clause) => stillBinds(clause) && !clause.after('need').saysAt(0, 'not'),
  'intended-audience': (clause) => clause.courses.length > 0,
  'about-another-field': (clause) => clause.has('sameTime') && clause.courses.length > 0,
  'consent-not-needed': (clause) => stillBinds(clause) || (clause.courses.length > 0 && clause.affirms('prerequisite')),
  'consent-required': (clause) =>
    !clause.affirms('need', 'only', 'preference', 'without') && !clause.says('by') && clause.marks.length > 5,
  'may-register-without': (clause) =>
    stillBinds(clause) || namesInstructor(clause) || (clause.courses.length > 0 && clause.says('provided long')),
  'not-at-the-same-time': (clause) => (clause.has('bar') && clause.at('bar') < clause.at('not')) || clause.says('only'),
  'consent-does-not-override': (clause) => clause.says('who with if') && clause.says('bind binds apply applies'),
  'not-required': (clause) => stillBinds(clause) || namesInstructor(clause) || clause.says('below lower less best'),
  'required-course': (clause) =>
    (clause.after('need').has('not') && !clause.has('before', 'prerequisite', 'unneeded', 'sameTime')) ||
    (clause.has('bar', 'former') && !clause.has('without') && clause.at('bar', 'former') < clause.at('need')) ||
    (clause.after('sameTime').has('not') && !clause.has('need', 'only', 'prerequisite')) ||
    clause.after('sameTime').slice(0, 3).has('not') ||
    clause.denies('expect'),
};

export function hasLeftovers(construction: string, clause: RestrictionClause): boolean {
  return (construction !== 'honors-only' && mayBeOfHonors(clause)) || (LEFTOVERS[construction]?.(clause) ?? false);
}
