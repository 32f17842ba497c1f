import { strangeWordDoubt, type Claim, type Context, type Doubt, type Parsed } from '../claim.ts';
import { clausesOf } from '../text/clauses.ts';
import { hasTag, tokensOf, type Mark } from '../text/phrases.ts';
import { strangeWords } from '../text/plain-words.ts';
import { introducesList } from '../text/statements.ts';
import { codesIn } from '../text/tokens.ts';
import { markRepeat, type RepeatTag } from './vocabulary.ts';

type Marks = readonly Mark<RepeatTag>[];

export type RepeatMeaning =
  /** `atLeast` enrolments are allowed: "a second enrollment is allowed". `extraCredits` come after the first one. */
  | { readonly kind: 'credits' | 'extraCredits' | 'enrolments' | 'atLeast'; readonly value: number }
  | { readonly kind: 'may' | 'no' | 'aside' }
  | Doubt;

export type RepeatClaim = Claim<RepeatMeaning>;

export const REPEAT_CUE =
  /repe[at]|retak|re-?(?:enrol|elect|regist)|\btimes?\b|twice|\bonce\b|again|total|max|up to|limited/i;

interface Quantity {
  /** Its first and last mark. */
  readonly from: number;
  readonly to: number;
  readonly first: Mark<RepeatTag>;
  readonly value: number;
  readonly unit: 'credits' | 'times' | 'ordinal' | undefined;
}

const COUNTS: Record<string, number> = {
  once: 1,
  twice: 2,
  thrice: 3,
  second: 2,
  third: 3,
  fourth: 4,
  fifth: 5,
  sixth: 6,
};
const BETWEEN: (RepeatTag | undefined)[] = ['extra', 'total', 'level', 'neutral', 'cap'];

function quantitiesIn(marks: Marks): Quantity[] {
  return marks.flatMap((mark, from): Quantity | [] => {
    const [token] = mark.tokens;
    if (mark.tag === 'often' || mark.tag === 'ordinal') {
      const isConjunction =
        token?.word === 'once' && /^(?:the|a|they|\d+)$/.test(marks[from + 1]?.tokens[0]?.word ?? '');
      return isConjunction
        ? []
        : {
            from,
            first: mark,
            to: from,
            value: COUNTS[token?.word ?? ''] ?? 1,
            unit: mark.tag === 'often' ? 'times' : 'ordinal',
          };
    }
    if (mark.tag !== undefined || token?.value === undefined) return [];
    let to = from + 1;
    while (
      to < from + 3 &&
      (BETWEEN.includes(marks[to]?.tag) || /^(?:separate|such)$/.test(marks[to]?.tokens[0]?.word ?? ''))
    )
      to++;
    const unit = marks[to]?.tag;
    if (unit === 'credits' || unit === 'times') return { from, first: mark, to, value: token.value, unit };
    if ((unit === 'repeat' && /s$/.test(marks[to]?.tokens[0]?.word ?? '')) || (unit === 'repeat' && token.value === 1))
      return { from, first: mark, to, value: token.value, unit: 'times' };
    // "9 undergraduate or 12 graduate hours"
    if (marks[from + 1]?.tag === 'level') return { from, first: mark, to: from, value: token.value, unit: 'credits' };
    return token.word === 'one' ? [] : { from, first: mark, to: from, value: token.value, unit: undefined };
  });
}

const PAUSE = /^(?:,|and|or|with|:)$/;

/** The marks that speak of one quantity: from the pause before it to the pause before the next. */
function segmentsOf(marks: Marks, quantities: readonly Quantity[]): Marks[] {
  const cuts = quantities.slice(1).map(({ from }, index) => {
    const after = (quantities[index]?.to ?? 0) + 1;
    const gap = marks.slice(after, from);
    const pause = gap.findLastIndex((mark) => PAUSE.test(mark.tokens[0]?.word ?? ''));
    const cap = gap.findLastIndex((mark) => mark.tag === 'cap');
    return after + (pause >= 0 ? pause : cap >= 0 ? cap : gap.length);
  });
  return quantities.map((_, index) => marks.slice(cuts[index - 1] ?? 0, cuts[index]));
}

function doubt(reason: string): [string, RepeatMeaning] {
  return ['unread', { kind: 'doubt', reason }];
}

function readQuantity(
  { value, unit, first }: Quantity,
  segment: Marks,
  sentence: Marks,
  context: Context,
): [string, RepeatMeaning] {
  const has = (...tags: RepeatTag[]): boolean => hasTag(segment, ...tags);
  if (has('forDegree')) return ['cap-toward-a-degree', { kind: 'aside' }];
  if (has('forOneTerm') && !has('total')) return ['cap-for-one-term', { kind: 'aside' }];
  if (has('sameTerm') && hasTag(sentence, 'anyTerm') && !has('anyTerm')) return ['cap-for-one-term', { kind: 'aside' }];
  if (has('sameTerm', 'forOneTerm') && !has('anyTerm') && !has('total'))
    return doubt('the cap may be for one term, or for all');
  if (has('counts')) return doubt('the cap may be on what counts toward a degree');
  if (has('shared') || codesIn(tokensOf(segment)).some((code) => code !== context.entry.course))
    return doubt('the cap may be shared with other courses');
  const denied = has('not');
  if (unit === 'ordinal')
    return ['nth-enrolment', denied ? { kind: 'enrolments', value: value - 1 } : { kind: 'atLeast', value }];
  if (denied && !has('cap')) {
    return unit === 'times' && value === 2
      ? ['not-repeatable', { kind: 'no' }]
      : doubt('a negation stands before the number');
  }
  const named =
    unit ??
    (has('credits') === has('times')
      ? undefined
      : has('credits') && !has('repeatable')
        ? 'credits'
        : has('times')
          ? 'times'
          : undefined);
  if (named === undefined) return doubt(`it is not clear what ${value} counts`);
  if (named === 'credits')
    return ['cap-on-credits', { kind: has('extra') && !has('total') ? 'extraCredits' : 'credits', value }];
  const verb = segment.findLast(
    (mark, at) =>
      hasTag([mark], 'repeatable', 'repeat', 'take') && at <= segment.findIndex((other) => other === first) + 1,
  );
  const isRepeats =
    (verb ? verb.tag !== 'take' : has('repeatable', 'repeat')) &&
    !segment.some((mark) => mark.tag === 'times' && !/^times?$/.test(mark.tokens[0]?.word ?? ''));
  const addsFirst =
    has('extra') ||
    (isRepeats && !has('total') && (context.settings.repeatedTimes === 'after-the-first' || value === 1));
  return [addsFirst ? 'cap-on-repeats' : 'cap-on-enrolments', { kind: 'enrolments', value: value + Number(addsFirst) }];
}

/** Whether it is the course that is repeated, and not a topic, a game or an experiment. */
function saysRepeat(marks: Marks): boolean {
  const at = marks.findIndex((mark) => mark.tag === 'repeatable' || mark.tag === 'repeat');
  if (at < 0) return false;
  const [before, verb] = [tokensOf(marks.slice(0, at)).map((token) => token.word), marks[at]?.tokens.at(-1)?.word];
  const next = marks[at + 1]?.tokens[0];
  const hasObject =
    next !== undefined &&
    !/^(?:\W|for|to|up|with|as|if|when|once|twice|in|course|class|under|by|an?|one|only|more|and|without|until|multiple|any|no|at|#number|\d+)$/.test(
      next.word,
    ) &&
    next.value === undefined;
  if (
    hasObject &&
    /^(?:repeatable|repeat|this|repeated)$/.test(verb ?? '') &&
    !(verb === 'repeated' && marks[at]?.tag === 'repeatable')
  )
    return false;
  if (
    /^(?:topics?|matter|content|material|experiments?|sections?)$/.test(
      before.findLast((word) => !/^(?:may|can|will|not|are|is|normally)$/.test(word)) ?? '',
    ) &&
    before.length <= 5
  )
    return false;
  if (marks[at]?.tag === 'repeatable')
    return (
      verb === 'repeatable' ||
      verb === 'repeatability' ||
      before.length === 0 ||
      before.some((word) => /^(?:may|can|not|allowed|permitted)$/.test(word)) ||
      /^(?:may|can)$/.test(marks[at].tokens[0]?.word ?? '')
    );
  const isVerb =
    /^(?:repeat|repeated|retake)$/.test(verb ?? '') &&
    (next !== undefined || before.length > 0) &&
    next?.word !== 'in' &&
    next?.word !== 'and';
  return (
    isVerb &&
    (before.length === 0
      ? /^(?:for|up|to|once|twice)$/.test(next?.word ?? '')
      : /^(?:may|can|not)$/.test(before.at(-1) ?? ''))
  );
}

/** Whether the clause says that the course may be repeated, whatever it says of how often. */
function readPermission(marks: Marks, strict: boolean): [string, RepeatMeaning] | undefined {
  if (hasTag(marks, 'nonRepeatable')) return ['not-repeatable', { kind: 'no' }];
  if (hasTag(marks, 'unlimited') && (strict || hasTag(marks, 'repeatable', 'take')))
    return ['repeatable', { kind: 'may' }];
  const again = strict && hasTag(marks, 'extra') && hasTag(marks, 'credits', 'times') && hasTag(marks, 'not');
  if (!saysRepeat(marks) && !(strict && hasTag(marks, 'repeat', 'repeatable')) && !again) return undefined;
  if (hasTag(marks, 'forGrade')) return ['repeat-for-a-grade', { kind: 'aside' }];
  if (!hasTag(marks, 'not')) return ['repeatable', { kind: 'may' }];
  if (hasTag(marks, 'sameTerm', 'forOneTerm', 'forDegree')) return ['cap-for-one-term', { kind: 'aside' }];
  const sameTopic = tokensOf(marks).some((token) => /^(?:same|identical|unless)$/.test(token.word));
  return sameTopic ? doubt('it forbids only some repeats') : ['not-repeatable', { kind: 'no' }];
}

function readClause(marks: Marks, sentence: Marks, strict: boolean, context: Context): [string, RepeatMeaning][] {
  const quantities = quantitiesIn(marks);
  const segments = segmentsOf(marks, quantities);
  const caps = quantities.map((quantity, index) => readQuantity(quantity, segments[index] ?? [], sentence, context));
  const permission = readPermission(marks, strict);
  if (permission && (caps.length === 0 || permission[1].kind === 'may')) return [...caps, permission];
  return caps;
}

/** In a description, numbers of credits and times are a limit only beside words of repeating, or of a total. */
function speaksOfRepeating(marks: Marks): boolean {
  if (saysRepeat(marks) || hasTag(marks, 'nonRepeatable')) return true;
  const words = tokensOf(marks).map((token) => token.word);
  const may = words.some((word) => /^(?:may|can|allowed|limited|not)$/.test(word));
  const quantities = quantitiesIn(marks);
  const taken = marks.some((mark) => mark.tag === 'take' && mark.tokens[0]?.word !== 'complete');
  if (taken && may && quantities.some(({ unit }) => unit === 'times') && !words.includes('exam')) return true;
  const isTotal = hasTag(marks, 'total') || words.includes('maximum');
  const isOnlyACap = strangeWords(marks).length === 0;
  return (
    quantities.some(({ unit }) => unit === 'credits') &&
    hasTag(marks, 'cap', 'total') &&
    ((may && isTotal && (taken || hasTag(marks, 'earn'))) || (isTotal && isOnlyACap))
  );
}

/** What one statement says on repeating the course. */
export function readRepeat({ tokens, label, paragraph, sentence }: Parsed, context: Context): RepeatClaim[] {
  const strict = (label ?? paragraph) === 'repeat';
  const clauses = clausesOf(tokens, { isRemark: () => true }).map(({ lead, tokens: own }) => ({
    lead,
    marks: markRepeat(own),
  }));
  const whole = clauses.flatMap((clause) => clause.marks);
  const first = strict
    ? 0
    : clauses.findIndex(({ marks }) => (introducesList(label) ? saysRepeat(marks) : speaksOfRepeating(marks)));
  if (first < 0) return [];
  const answer =
    label === 'repeat' && /^(?:yes|y|no|n|none)$/.test(tokens[0]?.word ?? '') && clauses[0]?.marks.length === 1;
  const found = clauses.slice(first).flatMap(({ lead, marks }, index): [string, RepeatMeaning][] => {
    if (answer && index === 0) return [['labelled-answer', { kind: tokens[0]?.word.startsWith('y') ? 'may' : 'no' }]];
    const meanings = readClause(marks, whole, strict, context);
    if (lead === 'unless' || lead === 'except') return [doubt('it makes an exception')];
    const strange = strangeWords(marks);
    const isAside =
      meanings.every(([, { kind }]) => kind === 'aside') && (meanings.length > 0 || hasTag(marks, 'forDegree'));
    if (!strict || isAside) return meanings;
    if (strange.length > 0) return [['unread', strangeWordDoubt(strange)]];
    const isRemark = !hasTag(marks, 'not', 'cap', 'extra') && (clauses.length > 1 || label === undefined);
    return meanings.length > 0 || isRemark ? meanings : [doubt('no construction reads the sentence')];
  });
  return found.map(([construction, meaning]) => ({ ...meaning, construction, sentence }));
}
