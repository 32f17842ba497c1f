import { strangeWords } from '../text/plain-words.ts';
import { RestrictionClause, type Construction } from './clause.ts';
import { ASIDE, doubt, type RestrictionMeaning } from './meaning.ts';
import { requiresCondition, requiresCourses } from './required.ts';
import { signOfRule } from './signs.ts';

function speaksOfConsent(clause: RestrictionClause): boolean {
  const { labelled } = clause.around;
  const someone = clause.has('instructor', 'officer');
  if (clause.has('consent'))
    return (
      someone ||
      labelled ||
      signOfRule(clause.tokens) === 'leave' ||
      (clause.has('need', 'enter', 'only', 'waive') && strangeWords(clause.marks).length <= 2)
    );
  if (!someone) return labelled && clause.has('waive') && clause.has('not') && !clause.says('replaced replaces place');
  const admits =
    clause.has('instructor') &&
    clause.has('enter') &&
    (clause.has('without', 'others') || clause.around.lead === 'unless');
  return (
    (clause.has('waive', 'agrees') || admits) &&
    (labelled ||
      clause.around.lead === 'unless' ||
      (clause.says('prerequisite') && strangeWords(clause.marks).length <= 2))
  );
}

/** Consent as one of the things that a list requires, or offers: "X or consent of the instructor is required". */
function isInList(clause: RestrictionClause): boolean {
  return clause.marks.some((_, at) => {
    if (!clause.saysAt(at, 'or and')) return false;
    const leadsCourse = clause.slice(at - 4, at).has('consent') && clause.slice(at + 1, at + 4).courses.length > 0;
    return leadsCourse || clause.slice(at + 1, at + 8).has('consent');
  });
}

/** "Without consent", as against "without the prerequisite". */
function isWithoutConsent(clause: RestrictionClause): boolean {
  const object = clause.after('without').slice(0, 4);
  return (
    object.has('consent') &&
    object.before('consent').courses.length === 0 &&
    !object.before('consent').says('it need must may can')
  );
}

/** "The requirement does not apply to those with consent." */
function isLiftedByConsent(clause: RestrictionClause): boolean {
  const isLifted = clause.denies('need', 'enforce') || clause.after('not').says('apply applies bind');
  return (
    (isLifted || (clause.says('need') && clause.has('unneeded'))) &&
    (clause.has('prerequisite') || clause.saysAt(0, 'this that it they these neither')) &&
    clause.says('if when with provided who whom') &&
    !clause.says('nor without even')
  );
}

/** A refusal that names the requirement states it too: "instructors may not admit students who lack X". */
function refusal(clause: RestrictionClause): RestrictionMeaning[] {
  const namesRule =
    clause.courses.length > 0 &&
    (clause.has('prerequisite', 'without', 'bar', 'sameTime') || clause.says('required corequisite'));
  const firm = clause.has('sameTime') ? ASIDE : ({ kind: 'firm' } as const);
  // The negation is of the waiver, and not of the timing after it.
  const isTimingOfRule = clause.after('waive').has('sameTime') && !clause.after('waive').has('not');
  const rule = isTimingOfRule ? clause.withoutNegation() : clause;
  if (
    namesRule &&
    clause.denies('sameTime') &&
    !isTimingOfRule &&
    !clause.has('without') &&
    !clause.says('corequisite')
  )
    return [doubt('it does not say whether the course comes before this one, or with it', 'corequisite', true)];
  return namesRule ? [firm, ...requiresCourses(rule, 'implied')] : [firm];
}

export function waivable(clause: RestrictionClause, implied: boolean): RestrictionMeaning {
  const whose = clause.has('officer') && !clause.has('instructor') ? 'the department' : 'instructor';
  return { kind: 'waivable', consent: `consent of ${whose}`, implied };
}

/** What a consent does: nothing, stand in for a requirement, or be one. */
export const CONSENTS: Record<string, Construction> = {
  'consent-does-not-override'(clause) {
    if (
      clause.says('whether') &&
      !clause.has('without', 'need', 'only') &&
      !speaksOfConsent(clause) &&
      !clause.has('instructor')
    )
      return clause.has('firm') ? [{ kind: 'unneeded', courses: clause.courses }] : undefined;
    const statesRule = clause.courses.length > 0 && clause.has('need', 'without') && !clause.has('consent', 'waive');
    if (statesRule && clause.saysAt(0, 'not') && clause.at('firm') === 0 && clause.slice(1, 3).has('instructor'))
      return refusal(clause);
    if (clause.around.lead === 'regardless' && !speaksOfConsent(clause) && !clause.has('instructor')) return [ASIDE];
    if (clause.around.lead === 'regardless' || (clause.has('firm') && !statesRule)) {
      const comma = clause.marks.findIndex((mark) => mark.tokens[0]?.word === ',');
      const words =
        clause.at('firm') > 0 ? clause.before('firm') : comma > 0 ? clause.slice(comma) : clause.after('firm');
      const rule = new RestrictionClause(words.marks, clause.around);
      const isRule =
        rule.courses.length > 0 && (rule.affirms('need', 'prerequisite') || (rule.has('without') && rule.shutsOut));
      return [{ kind: 'firm' }, ...(isRule ? requiresCourses(rule) : [])];
    }
    if (
      !speaksOfConsent(clause) ||
      clause.around.lead === 'unless' ||
      (clause.has('without') && isWithoutConsent(clause))
    )
      return undefined;
    if (clause.has('without') && clause.after('without').has('consent', 'agrees', 'waive')) return undefined;
    if (isLiftedByConsent(clause)) return undefined;
    // "No override is needed" refuses nothing.
    if (clause.denies('need') && clause.before('need').has('waive', 'consent') && !clause.after('need').has('not'))
      return undefined;
    const refuses = clause.denies('waive', 'agrees') || (clause.has('waive') && clause.denies('enter'));
    const isUseless = clause.denies('enter', 'consent') && !clause.has('need', 'others', 'audience');
    return refuses ||
      isUseless ||
      (clause.has('waive') &&
        clause.after('waive').has('not', 'bar') &&
        !clause.has('consent', 'without') &&
        !clause.affirms('bar'))
      ? refusal(clause)
      : undefined;
  },

  'consent-not-needed'(clause) {
    const needsNone = clause.after('need').saysAt(0, 'no neither');
    const isDenied =
      (clause.denies('need') ||
        (clause.denies('preference') && clause.says('required')) ||
        clause.has('unneeded') ||
        needsNone) &&
      !isLiftedByConsent(clause) &&
      !clause.says('if when with provided');
    // "Those who lack it may register without an override": the last "without" is the one that counts.
    const last = clause.slice(clause.marks.findLastIndex(({ tag }) => tag === 'without'));
    const needsNoLeave =
      isWithoutConsent(clause) || (last.saysAt(0, 'without') && last.slice(0, 4).has('consent', 'waive', 'petition'));
    const isFree = needsNoLeave && !clause.has('not', 'bar', 'need', 'only');
    return speaksOfConsent(clause) && (isDenied || isFree) ? [ASIDE] : undefined;
  },

  'consent-overrides'(clause) {
    if (
      !speaksOfConsent(clause) ||
      (clause.has('advise', 'expect') && !(clause.has('without') && clause.has('consent', 'waive', 'agrees')))
    )
      return undefined;
    if (
      clause.has('petition', 'expect') &&
      !clause.around.sentence.has('enter') &&
      !(clause.has('consent') && clause.has('without', 'others'))
    ) {
      return [doubt('it does not say when the request is decided', 'hard-with-consent')];
    }
    const named = clause.courses.length > 0;
    const barsTakers =
      isWithoutConsent(clause) && clause.before('not').says('who') && clause.before('not').has('before');
    if (named && barsTakers) return [{ kind: 'overlaps', courses: clause.courses }];
    const lifts =
      clause.has('waive') ||
      isLiftedByConsent(clause) ||
      (clause.has('not') && clause.says('if when with provided') && !clause.shutsOut);
    if (named && isInList(clause) && !lifts && !clause.has('without', 'others')) return undefined;
    const lacking = clause.has('without') && (named || !isWithoutConsent(clause) || clause.has('audience'));
    if (named && (lacking || lifts)) return [waivable(clause, false), ...requiresCourses(clause, 'implied')];
    if (named && clause.has('others'))
      return [
        waivable(clause, false),
        ...requiresCourses(new RestrictionClause(clause.before('others').marks, clause.around)),
      ];
    if (named) return undefined;
    // "Graduate students only; undergraduates with consent."
    const namesRest = clause.around.lead === ';' && clause.at('audience') === 0 && clause.says('by with need');
    const forSome =
      clause.has('others') || namesRest || (clause.has('audience') && clause.says('may can open admitted'));
    const isException = ['unless', 'except'].includes(clause.around.lead) || clause.saysAt(0, 'or');
    const letsIn =
      clause.around.labelled &&
      clause.has('enter') &&
      clause.says('may can allows lets permits') &&
      clause.says('also still anyway nevertheless nonetheless');
    return lacking || forSome || isException || lifts || letsIn
      ? [waivable(clause, (lacking && !clause.says('it them')) || forSome)]
      : undefined;
  },

  'consent-required'(clause) {
    if (!speaksOfConsent(clause) || clause.courses.length > 0) return undefined;
    if (clause.has('advise', 'expect')) return [ASIDE];
    const isBare = (clause.marks.length <= 7 || clause.at('consent') <= 2) && !clause.says('may can will is are');
    const isBy = (clause.has('enter') || clause.says('only')) && clause.says('by') && !clause.says('may can');
    if (
      !clause.has('need', 'only', 'prerequisite', 'without') &&
      !clause.saysAt(clause.at('preference'), 'required') &&
      !isBare &&
      !isBy
    ) {
      return clause.around.labelled || clause.has('enter')
        ? [doubt('it is not clear what the consent is for', 'hard-with-consent')]
        : undefined;
    }
    const subject = clause.before('consent');
    const ofSome =
      (subject.has('audience') && !subject.says('admission')) ||
      (subject.says('students') && subject.says('with who') && !subject.has('only'));
    const forSome =
      clause.says('for') && clause.has('audience') && clause.says('students majors undergraduates graduates');
    if (
      ((ofSome && clause.has('need')) || forSome || (subject.says('who') && clause.has('without'))) &&
      !isInList(clause)
    ) {
      return [doubt('the consent may be for some students only', 'hard-with-consent')];
    }
    return clause.says('topic topics project projects proposal research plan site if contract')
      ? [doubt('the consent may be for something other than registering', 'hard')]
      : requiresCondition(clause);
  },
};
