import { highestCredit } from '../../../domain/credits.ts';
import { valueOf } from '../../../domain/field.ts';
import { strangeWordDoubt, type Context, type Parsed } from '../claim.ts';
import { clausesOf, HISTORY } from '../text/clauses.ts';
import { Marked } from '../text/marked.ts';
import { obstacles, strangeWords } from '../text/plain-words.ts';
import { introducesList } from '../text/statements.ts';
import { readCap } from './caps.ts';
import { ASIDE, doubt, type Found, type RepeatClaim, type Words } from './meaning.ts';
import { hintsAtRepeat, readPermission, saysRepeat } from './permission.ts';
import { quantitiesIn, type Unit } from './quantities.ts';
import { markRepeat } from './vocabulary.ts';

/** In a description, numbers of credits and times are a limit only beside words of repeating, or of a total. */
function speaksOfRepeating(words: Words): boolean {
  if (saysRepeat(words) || words.has('nonRepeatable')) return true;
  const units = quantitiesIn(words).map(({ unit }) => unit);
  const may = words.says('may can allowed limited not');
  const isTaken =
    words.says('take taken enroll register elected') ||
    (words.before('take').says('course') && words.says('completed')) ||
    (words.has('earn') && words.says('credit'));
  if (isTaken && may && units.includes('times') && !words.says('exam')) return true;
  const isAllCounted = strangeWords(words.marks).length === 0 && !words.has('forOneTerm') && words.courses.length === 0;
  const countsEnrolments =
    units.includes('times') && (words.says('enrollments attempts') || (words.saysAt(0, 'credit') && words.has('earn')));
  const capsCredits = units.includes('credits') && words.has('cap') && words.has('earn') && may;
  if (
    isAllCounted &&
    (countsEnrolments || capsCredits || units.includes('repeats') || (words.has('repeats') && words.has('not')))
  )
    return true;
  if (!units.includes('credits') || !(words.has('total') || words.says('maximum'))) return false;
  return (
    (may && (isTaken || words.has('earn'))) ||
    (words.has('cap') && (strangeWords(words.marks).length === 0 || words.saysAt(0, 'total')))
  );
}

/** "Max units: 12", "Total completions allowed: 3". Credits that one enrolment could earn are no cap on repeats. */
function readCapField(words: Words, { entry }: Context): Found | undefined {
  const colon = words.marks.findLastIndex((_, at) => words.saysAt(at, ':'));
  const [name, figure] = [words.slice(0, colon), words.slice(colon + 1)];
  const value = figure.tokens.at(-1)?.value;
  if (value === undefined || figure.marks.length > 2 || !name.has('cap', 'total')) return undefined;
  if (
    strangeWords(name.marks).length > 0 ||
    name.has('forOneTerm', 'forDegree') ||
    name.says('contact lab lecture exam')
  )
    return undefined;
  if (name.says('completions attempts')) return ['cap-on-enrolments', { kind: 'enrolments', value }];
  const credits = valueOf(entry.credits);
  const isBeyondOne = name.has('credits') && credits !== undefined && value > highestCredit(credits);
  return isBeyondOne && (name.has('cap') || name.says('allowed'))
    ? ['cap-on-credits', { kind: 'credits', value }]
    : undefined;
}

/** A cap on credit, or more than one term of it, among words that leave it unclear whether repeating is meant. */
function hintsAtCap(words: Words): boolean {
  if (
    words.has('forDegree', 'forOneTerm', 'counts') ||
    words.says('degree major') ||
    !words.says('may can limited limit allowed permitted granted maximum')
  )
    return false;
  const isCapped =
    words.has('cap') &&
    quantitiesIn(words).some(
      ({ unit, phrase }) =>
        (unit === 'times' && phrase.has('take', 'earn')) || (unit === 'credits' && phrase.says('credit credits units')),
    );
  return isCapped || (words.has('take') && words.has('anyTerm') && words.says('multiple successive'));
}

/** Under a label, a clause that yields nothing must be seen to say nothing. */
function accountedFor(words: Words, found: Found[], lead: string): Found[] {
  const isAside =
    found.every(([, { kind }]) => kind === 'aside') && (found.length > 0 || words.has('forDegree', 'forOneTerm'));
  const strange = obstacles(words.marks);
  if (isAside) return found;
  if (strange.length > 0) return [['unread', strangeWordDoubt(strange)]];
  if (found.length > 0) return found;
  if (lead === 'but' && words.saysAt(words.marks.length - 1, 'not') && words.says('this'))
    return [['not-repeatable', { kind: 'no' }]];
  const isHarmless = (lead !== '' && words.has('cap') && words.says('more')) || !words.has('not', 'cap', 'extra');
  return isHarmless && strangeWords(words.marks).length === 0
    ? []
    : [doubt('the wording is not one that catalint knows')];
}

/** What an entry's statements say on repeating the course. */
export function readRepeat(statements: readonly Parsed[], context: Context): RepeatClaim[] {
  let lastUnit: Unit | undefined;
  return statements.flatMap(({ tokens, label, paragraph, sentence: span }) => {
    const strict = (label ?? paragraph) === 'repeat';
    const clauses = clausesOf(tokens, { isRemark: () => true }).map(({ lead, tokens: own }) => ({
      lead,
      words: new Marked(markRepeat(own)),
    }));
    const sentence = new Marked(clauses.flatMap(({ words }) => words.marks));
    const field = strict ? undefined : readCapField(sentence, context);
    if (field) return { ...field[1], construction: field[0], sentence: span };
    const speaks = ({ words }: { words: Words }): boolean =>
      introducesList(label) ? saysRepeat(words) : speaksOfRepeating(words);
    const first = strict
      ? 0
      : clauses.some(speaks)
        ? clauses.findIndex((clause) => speaks(clause) || hintsAtCap(clause.words))
        : -1;
    if (!strict) lastUnit = undefined;
    const found = clauses.slice(first < 0 ? clauses.length : first).flatMap(({ lead, words }): Found[] => {
      if (lead === HISTORY) return [['former-cap', ASIDE]];
      if (lead === 'after' && words.has('not')) return [['no-more-after-that', ASIDE]];
      if (lead === 'but' && words.marks.length === 2 && words.has('not') && words.says('twice'))
        return [['no-more-after-that', ASIDE]];
      if (lead === 'unless' || lead === 'except') return [doubt('it makes an exception')];
      // "N Allowed Units: 3 Multiple Term Enrollment: N": other fields run on after the answer.
      if (label === 'repeat' && words.saysAt(0, 'y n') && words.says(':'))
        return [
          words.saysAt(0, 'n') ? ['labelled-answer', { kind: 'no' }] : doubt('other fields run on after the answer'),
        ];
      if (label === 'repeat' && lead === '' && words.marks.length === 1 && words.says('yes y no n none')) {
        return [['labelled-answer', { kind: words.says('yes y') ? 'may' : 'no' }]];
      }
      const caps = quantitiesIn(words).map((quantity) => {
        const cap = readCap(quantity, { sentence, lastUnit, context });
        lastUnit = quantity.unit ?? lastUnit;
        return cap;
      });
      // A list that runs on into the sentence may lend it a "program" or "major" that is not the cap's.
      if (introducesList(label) && caps.some(([name]) => name === 'cap-toward-a-degree'))
        return [doubt('the cap may be on the course, or on what counts toward a degree')];
      const permission = readPermission(words, strict || words.has('repeats'));
      if (
        strict &&
        permission?.[1].kind === 'may' &&
        caps.length === 0 &&
        words.has('cap') &&
        !words.has('not', 'unlimited') &&
        quantitiesIn(sentence).length === 0
      )
        return [doubt('it speaks of a limit, and gives no number')];
      const allowsNone = words.tokens.at(-1)?.value === 0;
      const stands =
        permission &&
        !allowsNone &&
        (permission[1].kind === 'may' || caps.every(([, { kind }]) => kind === 'aside' && !words.has('cap')));
      const meanings = stands ? [...caps, permission] : caps;
      return strict ? accountedFor(words, meanings, lead) : meanings;
    });
    if (first < 0 && !introducesList(label) && (hintsAtRepeat(sentence) || hintsAtCap(sentence)))
      found.push(doubt('it may speak of repeating the course'));
    return found.map(([construction, meaning]) => ({ construction, sentence: span, strict, ...meaning }));
  });
}
