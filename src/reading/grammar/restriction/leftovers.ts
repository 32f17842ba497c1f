import { strangeWords } from '../text/plain-words.ts';
import type { RestrictionClause } from './clause.ts';

type Check = (clause: RestrictionClause) => boolean;

const stillBinds: Check = (clause) =>
  clause.courses.length > 0 && (clause.affirms('need', 'enforce', 'only') || clause.before('not').says('corequisite'));
const namesInstructor: Check = (clause) => clause.has('instructor', 'consent') && clause.courses.length > 0;

/** "Except in the honors section, where X is advised": a course beside honors may be for that section alone. */
const mayBeOfHonors: Check = (clause) =>
  clause.courses.length > 0 && clause.says('honors') && (!clause.has('regular') || clause.says('where which'));

/** "Not in a term in which you are not taking X": the two cancel, and a construction that counts one reads the opposite. */
const deniesTwice: Check = (clause) =>
  clause.courses.length > 0 &&
  clause.marks.filter(({ tag }, at) => tag === 'not' && !clause.saysAt(at, 'nor')).length > 1;

/** "Those who join the field trip must …": the subject is some of the students, picked by something other than registering. */
const picksSome: Check = (clause) => {
  const subject = clause.before('need');
  const relative = subject.marks.findIndex((_, at) => subject.saysAt(at, 'who'));
  const picked = subject.slice(relative + 1);
  return (
    clause.has('need') &&
    relative >= 0 &&
    picked.courses.length === 0 &&
    (strangeWords(picked.marks).length > 0 || picked.has('unneeded', 'audience'))
  );
};

/** "Open to those who passed X, and to nobody else": the refusal is in a coordinate phrase, and so not of the takers. */
const shutsOutOthers: Check = (clause) => {
  const between = clause.before('not', 'bar').slice(clause.marks.findLastIndex(({ tokens }) => tokens[0]?.mention));
  return between.says('and or') && between.says(', :');
};

/** A noun such as "registration" beside "lacking X" lets nobody in. */
const letsIn: Check = (clause) =>
  clause.has('not', 'open', 'unchecked', 'agrees') ||
  clause.says('may can able possible eligible admit admits admitted accepted accepts still');

/** "Many students choose to take X": what people do is no rule. */
const tellsOfHabit: Check = (clause) =>
  !clause.has('need', 'only', 'enforce') && clause.says('many most some often usually typically choose chooses elect');

/** "For its version of the class": the requirement is somebody else's. */
const isForAnother: Check = (clause) =>
  clause.marks.some((_, at) => clause.saysAt(at, 'for') && clause.saysAt(at + 1, 'its their another other')) &&
  !clause.has('regular');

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
  'rule-against-double-credit': (clause) =>
    (stillBinds(clause) && !clause.after('need').saysAt(0, 'not')) ||
    (!clause.has('exclusion', 'equivalentTo') && (clause.has('only') || shutsOutOthers(clause))),
  'intended-audience': (clause) => clause.courses.length > 0,
  'about-another-field': (clause) => clause.has('sameTime') && clause.courses.length > 0,
  'consent-not-needed': (clause) =>
    stillBinds(clause) ||
    (clause.courses.length > 0 && (clause.affirms('prerequisite') || clause.says('mandatory required'))),
  'required-standing': (clause) => clause.has('instructor') || (clause.says('honors') && clause.says('it them')),
  'consent-required': (clause) =>
    !clause.affirms('need', 'only', 'preference', 'without') && !clause.says('by') && clause.marks.length > 5,
  'may-register-without': (clause) =>
    stillBinds(clause) ||
    namesInstructor(clause) ||
    (clause.courses.length > 0 && clause.says('provided long')) ||
    !letsIn(clause),
  'not-at-the-same-time': (clause) =>
    (clause.has('bar') && clause.at('bar') < clause.at('not')) || clause.says('only') || deniesTwice(clause),
  'consent-does-not-override': (clause) => clause.says('who whom with if') && clause.says('bind binds apply applies'),
  'not-required': (clause) => stillBinds(clause) || namesInstructor(clause) || clause.says('below lower less best'),
  'required-course': (clause) =>
    (clause.after('need').has('not') && !clause.has('before', 'prerequisite', 'unneeded', 'sameTime')) ||
    (clause.has('bar', 'former') && !clause.has('without') && clause.at('bar', 'former') < clause.at('need')) ||
    (clause.after('sameTime').has('not') && !clause.has('need', 'only', 'prerequisite')) ||
    clause.after('sameTime').slice(0, 3).has('not') ||
    clause.denies('expect') ||
    picksSome(clause) ||
    tellsOfHabit(clause) ||
    isForAnother(clause),
};

export function hasLeftovers(construction: string, clause: RestrictionClause): boolean {
  return (construction !== 'honors-only' && mayBeOfHonors(clause)) || (LEFTOVERS[construction]?.(clause) ?? false);
}
