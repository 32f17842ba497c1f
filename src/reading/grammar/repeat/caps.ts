import { soleCredit } from '../../../domain/credits.ts';
import { valueOf } from '../../../domain/field.ts';
import type { Context } from '../claim.ts';
import { ASIDE, doubt, type Found, type Words } from './meaning.ts';
import { UNITS, type Quantity, type Unit } from './quantities.ts';

export interface Surroundings {
  readonly sentence: Words;
  /** What the number before counted, which a number with no noun counts too. */
  readonly lastUnit: Unit | undefined;
  readonly context: Context;
}

/** A cap that is on something other than the course's whole credit. */
function readScope({ phrase, value }: Quantity, { sentence, lastUnit, context }: Surroundings): Found | undefined {
  if (phrase.after('forDegree').saysAt(0, 'students')) return doubt('the cap may be for some students only');
  if (phrase.has('forDegree')) {
    const lastScope = phrase.slice(phrase.marks.findLastIndex(({ tag }) => tag === 'forDegree'));
    return lastScope.says('overall altogether lifetime')
      ? doubt('the cap may be on the course, or on what counts toward a degree')
      : ['cap-toward-a-degree', ASIDE];
  }
  if (
    phrase.saysAt(phrase.marks.length - 1, 'required') &&
    phrase.marks.at(-2)?.tag === 'credits' &&
    !phrase.has('cap', 'total')
  )
    return ['cap-toward-a-degree', ASIDE];
  if (phrase.has('former'))
    return phrase.says('now') ? doubt('it tells of a change in the cap') : ['former-cap', ASIDE];
  const isWhole = phrase.has('total', 'anyTerm');
  const othersAreWhole = sentence.has('anyTerm') || sentence.marks.filter(({ tag }) => tag === 'credits').length > 1;
  if (!isWhole && phrase.has('forOneTerm') && !phrase.has('credits', 'times', 'often') && lastUnit === undefined)
    return doubt('it is not clear what the number counts');
  if (!isWhole && (phrase.has('forOneTerm') || (phrase.has('sameTerm') && othersAreWhole)))
    return ['cap-for-one-term', ASIDE];
  if (value === 1 && phrase.has('forOneTerm') && phrase.has('often')) return ['cap-for-one-term', ASIDE];
  if (!isWhole && phrase.has('sameTerm')) return doubt('the cap may be for one term, or for all');
  if (
    (phrase.has('counts') && !phrase.has('total') && !phrase.says('limit ceiling cap maximum')) ||
    (phrase.says('applied counted count counts used') && phrase.has('counts'))
  )
    return doubt('the cap may be on what counts toward a degree');
  const namesOthers = phrase.courses.some((code) => code !== context.entry.course);
  const isOwnSum =
    (phrase.says('this enrollments attempts') ||
      sentence.has('repeatable', 'times', 'anyTerm') ||
      sentence.says('course enrollments')) &&
    !sentence.says('courses with between');
  return namesOthers ||
    (phrase.has('shared') && !isOwnSum) ||
    (phrase.says('combined') && sentence.says('courses with between'))
    ? doubt('the cap may be shared with other courses')
    : undefined;
}

/** "Repeated twice" counts the repeats, and "taken twice" the enrolments. The verb nearest the number decides. */
function countsRepeats({ phrase, lead }: Quantity, sentence: Words): boolean {
  if (phrase.marks.some((mark, at) => mark.tag === 'times' && !phrase.saysAt(at, 'time times'))) return false;
  const verb = lead.marks.findLast(({ tag }) => tag === 'repeatable' || tag === 'repeat' || tag === 'take');
  if (verb) return verb.tag !== 'take';
  // "Earned once, and cannot be retaken"
  if (phrase.slice(lead.marks.length).before('repeatable', 'repeat').has('not')) return false;
  if (phrase.has('take', 'earn')) return phrase.has('repeatable', 'repeat');
  // "More than once" counts the first time too.
  return sentence.marks.some(
    ({ tag, tokens }) => (tag === 'repeatable' || tag === 'repeat') && tokens.at(-1)?.word !== 'once',
  );
}

/** "Earned hours may not exceed 15": the noun stands before the number. */
function unitNear({ lead, phrase }: Quantity): Unit | undefined {
  const noun = lead.marks.findLast(({ tag }) => tag === 'credits' || tag === 'times' || tag === 'repeatable');
  if (noun?.tag === 'credits' && (!lead.has('times', 'repeatable') || !lead.after('credits').saysAt(0, 'up for')))
    return lead.says('for') && lead.has('times', 'repeatable') ? undefined : 'credits';
  const addsToFirst =
    lead.says('enrollment registration completion attempt') && !phrase.has('credits') && phrase.has('extra', 'total');
  return addsToFirst || (phrase.has('times') && !phrase.has('credits', 'earn')) ? 'times' : undefined;
}

/** A number with no noun counts what its own words name, or else what the number before it counted. */
function unitOf(quantity: Quantity, lastUnit: Unit | undefined): Unit | undefined {
  // "Attempts allowed for credit: 2"
  const head = quantity.lead.says(':')
    ? quantity.lead.marks.slice(0, 3).find(({ tag }) => tag && UNITS[tag])?.tag
    : undefined;
  if (head) return UNITS[head];
  const isNamed =
    quantity.lead.has('total', 'cap') && quantity.lead.slice(0, 3).says('enrollments attempts credits hours');
  const inherited =
    lastUnit === 'ordinal' || (lastUnit === 'repeats' && quantity.phrase.has('total')) ? 'times' : lastUnit;
  if (isNamed) return unitNear(quantity) ?? inherited;
  const isAtOdds = inherited === 'credits' && quantity.lead.slice(0, 1).has('times');
  return isAtOdds ? undefined : (inherited ?? unitNear(quantity));
}

/** What one number caps. */
export function readCap(quantity: Quantity, around: Surroundings): Found {
  const scoped = readScope(quantity, around);
  if (scoped) return scoped;
  const { value, phrase, lead } = quantity;
  if (quantity.unit === 'ordinal') {
    const count = value + Number(phrase.slice(lead.marks.length + 1, lead.marks.length + 2).has('repeat'));
    // In "a second is allowed, and none after it" the negation is not the second's.
    const rest = phrase.slice(lead.marks.length);
    if (lead.has('not') || (rest.has('not') && !rest.slice(rest.at('not') - 2, rest.at('not')).says('and')))
      return ['nth-enrolment', { kind: 'enrolments', value: lead.says('after beyond') ? count : count - 1 }];
    return ['nth-enrolment', { kind: phrase.has('cap') ? 'enrolments' : 'atLeast', value: count }];
  }
  if (lead.has('not') && !phrase.has('cap') && !(lead.has('extra') && lead.says('than'))) {
    return quantity.unit === 'times' && value === 2
      ? ['not-repeatable', { kind: 'no' }]
      : doubt('a negation stands before the number');
  }
  if (
    quantity.unit === undefined &&
    phrase.says('them') &&
    !phrase.has('total') &&
    around.sentence.has('times', 'forOneTerm', 'unlimited')
  )
    return doubt(`it is not clear what ${value} counts`);
  if (quantity.unit === undefined && value >= 100) return doubt(`${value} may be the number of a course`);
  const unit = quantity.unit ?? unitOf(quantity, around.lastUnit);
  if (unit === undefined || unit === 'ordinal') return doubt(`it is not clear what ${value} counts`);
  const isExtra = phrase.has('extra') && !phrase.has('total') && !phrase.before('extra').has('not');
  if (
    unit === 'credits' &&
    !phrase.has('cap', 'total', 'extra', 'earn') &&
    !lead.saysAt(lead.marks.length - 1, 'for to : is of') &&
    lead.marks.length > 0 &&
    !around.sentence.has('cap', 'total')
  ) {
    return doubt(`it is not clear that ${value} credits is a cap`);
  }
  const isEach = phrase.says('each apiece') || (lead.says('initial original first') && lead.marks.length <= 3);
  if (unit === 'credits' && isEach && value === soleCredit(valueOf(around.context.entry.credits) ?? []))
    return ['cap-for-one-term', ASIDE];
  if (unit === 'credits') return ['cap-on-credits', { kind: isExtra ? 'extraCredits' : 'credits', value }];
  const afterTheFirst = around.context.settings.repeatedTimes === 'after-the-first' || value === 1;
  const isRepeats =
    unit === 'repeats' || (countsRepeats(quantity, around.sentence) && !phrase.has('total') && afterTheFirst);
  if (isExtra || isRepeats) return ['cap-on-repeats', { kind: 'enrolments', value: value + 1 }];
  // "Taken once and then repeated once" only starts the count.
  return [
    'cap-on-enrolments',
    value === 1 && (around.sentence.says('then plus') || lead.saysAt(0, 'after having'))
      ? ASIDE
      : { kind: 'enrolments', value },
  ];
}
