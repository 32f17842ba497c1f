import type { CourseCode } from '../../../domain/course-code.ts';
import type { Context } from '../claim.ts';
import { HISTORY, type Clause } from '../text/clauses.ts';
import { isAmong, Marked } from '../text/marked.ts';
import { tokenOf, type Token } from '../text/tokens.ts';
import { ADVICE } from './advice.ts';
import { ASIDES } from './asides.ts';
import { RestrictionClause, type Words } from './clause.ts';
import { CONSENTS } from './consent.ts';
import { BARRED, DEMANDS } from './demands.ts';
import { hasLeftovers } from './leftovers.ts';
import { ASIDE, type RestrictionMeaning } from './meaning.ts';
import { accountedFor, withConsent, withSigns } from './second-look.ts';
import { FORCES, unknown, unread } from './unread.ts';
import { markRestriction } from './vocabulary.ts';

/** In the order that they are tried: what a clause is about comes before how firmly it speaks. */
const CONSTRUCTIONS = Object.entries({ ...ASIDES, ...CONSENTS, ...BARRED, ...ADVICE, ...DEMANDS });
const AND = { tag: undefined, tokens: [tokenOf('', 'and', { start: 0, end: 0 }, false)] };

export type Found = readonly [construction: string, meanings: readonly RestrictionMeaning[]];

function readClause(clause: RestrictionClause, strict: boolean): Found {
  if (clause.around.lead === HISTORY) return ['former-requirement', [ASIDE]];
  for (const [name, construction] of CONSTRUCTIONS) {
    const meanings = construction(clause);
    if (!meanings) continue;
    if (strict && hasLeftovers(name, clause))
      return ['unread', [unknown(clause, 'the sentence says more than catalint can account for')]];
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

/** Those who "have passed neither A nor B" are without "A or B". */
function withNeitherAsLack(tokens: Token[]): Token[] {
  const from = tokens.findIndex(
    (token, at) =>
      token.word === 'neither' && isAmong(tokens[at - 1], 'passed completed taken') && tokens[at + 1]?.mention,
  );
  if (from < 0) return tokens;
  return tokens.map((token, at) =>
    at === from || (at > from && token.word === 'nor')
      ? tokenOf(token.text, at === from ? 'without' : 'or', token, token.glued)
      : token,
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

/** "The honors section requires X, which the instructor may waive" is all about that section. */
function staysWithHonors(clause: RestrictionClause, last: Found | undefined): boolean {
  const { lead } = clause.around;
  if (last?.[0] !== 'honors-only' || (clause.courses.length > 0 && lead !== 'and' && lead !== 'which')) return false;
  const turnsToOthers =
    clause.says('elsewhere otherwise others rest remainder everyone') ||
    (clause.affirms('need') && clause.affirms('advise')) ||
    (clause.has('regular') && clause.affirms('need', 'advise', 'prerequisite'));
  return !turnsToOthers;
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
    marks: markRestriction(withNeitherAsLack(withoutSelf(tokens, setting.context.entry.course))),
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
    if (staysWithHonors(clause, found.at(-1))) continue;
    let reading = readClause(clause, strict);
    const next = parts[at + 1];
    if (
      next &&
      setting.labelled &&
      !['not', 'rather'].includes(next.lead) &&
      completes(new Marked(next.marks), clause, reading[0])
    ) {
      clause = new RestrictionClause([...part.marks.filter(({ tag }) => tag !== 'leans'), AND, ...next.marks], around);
      reading = readClause(clause, strict);
      at++;
    }
    found.push(reading);
    if (clause.courses.length > 0) earlier = reading[1].every(({ kind }) => kind === 'aside') ? [] : clause.courses;
  }
  return found;
}
