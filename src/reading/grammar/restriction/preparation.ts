import { hasVerb } from '../text/clauses.ts';
import { strangeWords } from '../text/plain-words.ts';
import type { RestrictionClause, Words } from './clause.ts';
import type { RestrictionTag } from './vocabulary.ts';

/** Alone, these name a part of the course as often as something that students bring to it. */
const TWO_FACED = 'experience preparation training skill skills ability understanding facility mastery competency';
const BROUGHT =
  'prior previous some basic strong solid good working earlier programming mathematical substantial introductory elementary general reading sufficient high';

function namesPreparation(words: Words): boolean {
  if (words.has('gate') || words.says('prerequisite standing')) return !words.before('gate').says('no');
  const at = words.at('preparation');
  if (at < 0 || words.slice(0, at).says('no little field work practical participation attendance')) return false;
  return !words.saysAt(at, TWO_FACED) || words.slice(0, at).says(BROUGHT) || words.saysAt(at + 1, 'in with of to');
}

/** "Some programming experience is required." */
function closesWith(subject: Words, force: Words, rest: Words): boolean {
  const isPredicate =
    !force.says('help helps need needs require requires must benefit benefits') ||
    (force.says('help helps') && subject.says('will would'));
  const isAttribute = subject.saysAt(subject.marks.length - 1, 'a an the');
  const isUrged = rest.saysAt(0, 'to') && !rest.has('enter');
  const hasOwnVerb =
    hasVerb(subject.slice(0, subject.marks.length - 3).tokens) ||
    subject.says('learn develop gain provide provides involves');
  const isHead = namesPreparation(subject.slice(0, 6)) || (subject.marks.length <= 12 && namesPreparation(subject));
  return (
    isPredicate &&
    !isAttribute &&
    !isUrged &&
    !hasOwnVerb &&
    isHead &&
    rest.marks.length <= 6 &&
    strangeWords(rest.marks).length === 0
  );
}

/** "Requires a working knowledge of R", "Students should have some background in logic." */
function opensWith(subject: Words, force: Words, rest: Words): boolean {
  if (subject.marks.length > 4 || strangeWords(subject.marks).length > 0) return false;
  // "It is assumed that students have some background in logic."
  const having = rest.slice(0, 7).marks.findIndex((_, at) => rest.saysAt(at, 'have possess'));
  if (subject.saysAt(0, 'it') && rest.saysAt(0, 'that') && having > 0)
    return namesPreparation(rest.slice(having, having + 6));
  const object = rest.slice(rest.saysAt(0, 'to') ? 1 : 0);
  const takesObject =
    force.says('requires assumes assume presumes presupposes need prerequisite') && !rest.saysAt(0, 'to students that');
  const hasIt = object.saysAt(0, 'have be possess already') || object.slice(0, 2).has('gate');
  return (takesObject || hasIt) && namesPreparation(object.slice(0, 7)) && !object.slice(0, 2).says('able prepared');
}

/** In a description, "required" speaks of preparation only where the sentence is built around the two. */
export function isBuiltOnPreparation(clause: RestrictionClause, ...forces: RestrictionTag[]): boolean {
  const at = clause.at(...forces);
  if (at < 0) return false;
  const parts = [clause.slice(0, at), clause.slice(at, at + 1), clause.slice(at + 1)] as const;
  return closesWith(...parts) || opensWith(...parts);
}
