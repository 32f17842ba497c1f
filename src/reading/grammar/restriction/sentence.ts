import type { CourseCode } from '../../../domain/course-code.ts';
import { leavesOf } from '../../../domain/requisite.ts';
import { ofKind, strangeWordDoubt, type Context } from '../claim.ts';
import { hasVerb, HISTORY, type Clause } from '../text/clauses.ts';
import { Marked } from '../text/marked.ts';
import { obstacles } from '../text/plain-words.ts';
import { tokenOf, type Token } from '../text/tokens.ts';
import { ADVICE } from './advice.ts';
import { ASIDES } from './asides.ts';
import { RestrictionClause, type Words } from './clause.ts';
import { CONSENTS, waivable } from './consent.ts';
import { BARRED, DEMANDS } from './demands.ts';
import { hasLeftovers } from './leftovers.ts';
import { ASIDE, doubt, type RestrictionMeaning } from './meaning.ts';
import { signOfRule } from './signs.ts';
import { markRestriction, type RestrictionTag } from './vocabulary.ts';

/** In the order that they are tried: what a clause is about comes before how firmly it speaks. */
const CONSTRUCTIONS = Object.entries({ ...ASIDES, ...CONSENTS, ...BARRED, ...ADVICE, ...DEMANDS });
const FORCES: RestrictionTag[] = ['not', 'need', 'enforce', 'waive', 'without', 'bar', 'only', 'audience', 'gate'];
const UNREAD = 'the wording is not one that catalint knows';

const AND = { tag: undefined, tokens: [tokenOf('', 'and', { start: 0, end: 0 }, false)] };

export type Found = readonly [construction: string, meanings: readonly RestrictionMeaning[]];

function unknown(clause: RestrictionClause, reason: string): RestrictionMeaning {
  const named = clause.courses.length > 0;
  return {
    ...doubt(reason, named || clause.has('sameTime') ? 'corequisite' : 'hard-with-consent', named),
    undoes: true,
  };
}

/** A doubt, where a clause that no construction reads could still be a rule. */
function unread(clause: RestrictionClause, strict: boolean): RestrictionMeaning[] {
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
  const isRequirement = clause.saysAt(0, 'requirement requirements') && clause.saysAt(1, ':');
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
  const asksLeave = clause.has('consent') && clause.has('instructor', 'officer');
  const limits = clause.slice(0, 2).has('only') && !clause.tokens.some((token) => token.value !== undefined);
  const picksStudents = clause.has('audience')
    ? isRequirement || (clause.shutsOut && clause.has('enter'))
    : isRequirement && clause.has('before', 'gate');
  return asksLeave || limits || picksStudents || clause.says('prerequisite corequisite') ? [doubt(UNREAD, 'hard')] : [];
}

/** In a paragraph of restrictions, a word that nothing accounts for could turn a rule into its opposite. */
function accountedFor(clause: RestrictionClause, meanings: RestrictionMeaning[]): RestrictionMeaning[] {
  const strange = obstacles(clause.marks);
  const isOwnWords = clause.subject.length === 0 && clause.has('audience', 'others', 'gate', 'preparation', 'officer');
  const isSafe =
    meanings.every(({ kind }) => ['aside', 'welcomes', 'late', 'overlaps', 'doubt'].includes(kind)) || isOwnWords;

  return strange.length === 0 || isSafe ? meanings : [unknown(clause, strangeWordDoubt(strange).reason)];
}

/** A clause that requires a course and names the instructor has an override in it, or something that needs a person. */
function withConsent(clause: RestrictionClause, meanings: RestrictionMeaning[]): RestrictionMeaning[] {
  const [requirement] = ofKind(meanings, 'requires');
  if (
    !requirement ||
    clause.courses.length === 0 ||
    !clause.has('instructor', 'consent') ||
    ofKind(meanings, 'waivable', 'firm').length > 0
  )
    return meanings;
  if (leavesOf(requirement.requisite).some((leaf) => 'kind' in leaf && leaf.kind === 'consent')) return meanings;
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
function withSigns(clause: RestrictionClause, meanings: RestrictionMeaning[]): RestrictionMeaning[] {
  const isExplained =
    ofKind(meanings, 'requires', 'waivable', 'firm', 'late', 'insists').length > 0 ||
    clause.has('honors', 'former', 'purpose', 'unneeded') ||
    (clause.has('honorsStudents') && clause.courses.length > 0) ||
    clause.has('advise') ||
    clause.slice(0, 3).has('not') ||
    clause.denies('consent', 'need');
  const sign = isExplained ? undefined : signOfRule(clause.tokens);
  const { sentence } = clause.around;
  const isOtherLeave = sign === 'leave' && (sentence.has('seats') || sentence.says('repeat repeated repeatable times'));
  const upTo = clause.has('consent') && clause.says('or other others') ? 'hard-with-consent' : 'hard';
  return sign && !isOtherLeave ? [...meanings, doubt('it may restrict the course', upTo)] : meanings;
}

function readClause(clause: RestrictionClause, strict: boolean): Found {
  if (clause.around.lead === HISTORY) return ['former-requirement', [ASIDE]];
  for (const [name, construction] of CONSTRUCTIONS) {
    const meanings = construction(clause);
    if (meanings && strict && hasLeftovers(name, clause))
      return ['unread', [unknown(clause, 'the sentence says more than catalint can account for')]];
    if (!meanings) continue;
    const checked = withConsent(clause, strict ? accountedFor(clause, meanings) : meanings);
    return [name, withSigns(clause, checked)];
  }
  return ['unread', withSigns(clause, unread(clause, strict))];
}

/** In a sentence, the entry's own code is "this course". */
function withoutSelf(tokens: readonly Token[], own: CourseCode): Token[] {
  return tokens.map((token) =>
    token.mention && token.text === own ? tokenOf(own, 'this', token, token.glued) : token,
  );
}

/** "This course follows X, which must be passed first": the next clause says what this one only names. */
function completes(next: Words, clause: RestrictionClause, construction: string): boolean {
  if (clause.courses.length === 0 || next.courses.length > 0) return false;
  const givesTiming =
    next.has('sameTime') &&
    next.has('need') &&
    !next.has('not') &&
    !clause.has('before', 'prerequisite', 'advise', 'honors', 'former');
  const onlyNames =
    (construction === 'unread' && !clause.has(...FORCES)) ||
    (clause.has('leans') && next.has('need') && !next.has('not'));
  return givesTiming || onlyNames;
}

function endsInHonors(marks: Words['marks'] = []): boolean {
  return new Marked(marks.slice(-1)).says('honors');
}

interface Setting {
  readonly earlier: readonly CourseCode[];
  readonly labelled: boolean;
  readonly strict: boolean;
  readonly context: Context;
}

/** Reads the clauses of one sentence, each with the courses of those before it. */
export function readClauses(clauses: readonly Clause[], setting: Setting): Found[] {
  if (clauses.length === 0) return [];
  const { strict } = setting;
  const parts = clauses.map(({ lead, tokens }) => ({
    lead,
    marks: markRestriction(withoutSelf(tokens, setting.context.entry.course)),
  }));
  const sentence = new Marked(parts.flatMap((part) => part.marks));
  const found: Found[] = [];
  let { earlier } = setting;
  for (let at = 0, part = parts[0]; part; part = parts[++at]) {
    const around = {
      lead: part.lead,
      sentence,
      earlier: part.lead === 'although' && at > 0 && !strict ? [] : earlier,
      labelled: setting.labelled,
      context: setting.context,
    };
    let clause = new RestrictionClause(part.marks, around);
    // "The honors section requires X, which the instructor may waive" is all about that section.
    const goesOn =
      (clause.courses.length === 0 || part.lead === 'and' || part.lead === 'which') &&
      !clause.says('elsewhere otherwise others rest remainder') &&
      !(clause.affirms('need') && clause.affirms('advise'));
    if (
      (found.at(-1)?.[0] === 'honors-only' || (part.lead === 'which' && endsInHonors(parts[at - 1]?.marks))) &&
      goesOn &&
      !(clause.has('regular') && clause.affirms('need', 'advise', 'prerequisite'))
    )
      continue;
    let reading = readClause(clause, strict);
    const next = parts[at + 1];
    if (next && setting.labelled && completes(new Marked(next.marks), clause, reading[0])) {
      clause = new RestrictionClause([...part.marks.filter(({ tag }) => tag !== 'leans'), AND, ...next.marks], around);
      reading = readClause(clause, strict);
      at++;
    }
    found.push(reading);
    if (clause.courses.length > 0) earlier = reading[1].every(({ kind }) => kind === 'aside') ? [] : clause.courses;
  }
  return found;
}
