import { hasTag } from '../text/phrases.ts';
import { hasWord, placeOf, requiresCourses, requiresList, type MarkedClause } from './clause.ts';
import type { Construction } from './asides.ts';
import { ASIDE, doubt, type RestrictionMeaning } from './meaning.ts';

function speaksOfConsent(clause: MarkedClause): boolean {
  const someone = clause.has('instructor', 'officer');
  if (clause.has('consent')) return someone || clause.labelled || clause.has('need', 'enter', 'only', 'waive');
  const acts = clause.has('waive', 'agrees') && (clause.labelled || clause.has('prerequisite'));
  return someone ? acts : clause.labelled && clause.has('waive') && clause.has('not', 'firm');
}

function waivable(clause: MarkedClause, implied: boolean): RestrictionMeaning {
  const whose = clause.has('officer') && !clause.has('instructor') ? 'the department' : 'instructor';
  return { kind: 'waivable', consent: `consent of ${whose}`, implied };
}

/** Consent as one of the things that a list requires, or offers: "X or consent of the instructor is required". */
function isInList({ marks }: MarkedClause): boolean {
  return marks.some((mark, at) => {
    const isJoiner = /^(?:or|and)$/.test(mark.tokens[0]?.word ?? '');
    const near = (from: number, to: number): boolean =>
      marks.slice(Math.max(0, from), to).some((other) => other.tag === 'consent');
    return isJoiner && (near(at + 1, at + 6) || (near(at - 4, at) && marks[at + 1]?.tokens[0]?.mention !== undefined));
  });
}

export const CONSENTS: Record<string, Construction> = {
  'consent-does-not-override'(clause) {
    if (clause.has('firm'))
      return clause.courses.length > 0 && clause.has('need', 'prerequisite', 'without')
        ? undefined
        : [{ kind: 'firm' }];
    if (!speaksOfConsent(clause) || !clause.has('not', 'bar') || clause.has('without') || clause.lead === 'unless')
      return undefined;
    const refuses =
      clause.has('waive', 'agrees') || (clause.has('consent') && !clause.has('need', 'others', 'audience'));
    return refuses ? [{ kind: 'firm' }] : undefined;
  },

  'consent-not-needed'(clause) {
    const isDenied =
      clause.has('unneeded') || (placeOf(clause, 'not') === 0 && clause.has('need') && !clause.has('enter'));
    const isFree =
      clause.has('without') &&
      !clause.has('not', 'bar', 'need') &&
      clause.marks
        .slice(placeOf(clause, 'without') + 1)
        .slice(0, 4)
        .some((mark) => mark.tag === 'consent');
    return speaksOfConsent(clause) && (isDenied || isFree) ? [ASIDE] : undefined;
  },

  'consent-overrides'(clause) {
    if (!speaksOfConsent(clause) || clause.has('advise', 'expect')) return undefined;
    if (clause.has('petition') && !clause.has('enter', 'without', 'others'))
      return [doubt('it does not say when the request is decided', 'hard-with-consent', false)];
    const withoutAt = placeOf(clause, 'without');
    const withoutConsent =
      withoutAt >= 0 && clause.marks.slice(withoutAt + 1, withoutAt + 5).some((mark) => mark.tag === 'consent');
    const lacking = clause.has('without') && (!withoutConsent || clause.courses.length > 0 || clause.has('audience'));
    const isException = clause.lead === 'unless' || clause.lead === 'except' || clause.lead === 'or';
    if (clause.courses.length > 0 && isInList(clause) && !clause.has('waive', 'without')) return undefined;
    if (clause.courses.length > 0 && (lacking || clause.has('waive'))) {
      return [
        waivable(clause, false),
        ...requiresCourses(clause).map((meaning) =>
          meaning.kind === 'requires' ? { ...meaning, implied: true } : meaning,
        ),
      ];
    }
    const forSome = clause.has('others') || (clause.has('audience') && hasWord(clause, /^(?:may|can|open|admitted)$/));
    return lacking || forSome || isException || clause.has('waive')
      ? [waivable(clause, lacking || forSome)]
      : undefined;
  },

  'consent-required'(clause) {
    if (!speaksOfConsent(clause) || clause.courses.length > 0) return undefined;
    if (clause.has('advise', 'expect')) return [ASIDE];
    const isBare =
      (clause.marks.length <= 7 || placeOf(clause, 'consent') <= 2) && !hasWord(clause, /^(?:may|can|will|is|are)$/);
    const isBy = clause.has('enter') && hasWord(clause, /^by$/) && !hasWord(clause, /^(?:may|can)$/);
    if (!clause.has('need', 'only', 'prerequisite', 'without') && !isBare && !isBy) {
      return clause.labelled || clause.has('enter')
        ? [doubt('it is not clear what the consent is for', 'hard-with-consent', false)]
        : undefined;
    }
    const consentAt = placeOf(clause, 'consent');
    const forSome =
      (hasTag(
        clause.marks.slice(0, consentAt).filter((mark) => mark.tokens[0]?.word !== 'admission'),
        'audience',
      ) &&
        clause.has('need')) ||
      (hasWord(clause, /^for$/) &&
        clause.has('audience') &&
        hasWord(clause, /^(?:students|majors|undergraduates|graduates)$/));
    if (forSome && !isInList(clause))
      return [doubt('the consent may be for some students only', 'hard-with-consent', false)];
    const about = clause.marks.filter(
      (mark) =>
        mark.tag === undefined &&
        /^(?:topic|project|proposal|research|plan|site|placement|if)s?$/.test(mark.tokens[0]?.word ?? ''),
    );
    if (about.length > 0) return [doubt('the consent may be for something other than registering', 'hard', false)];
    return requiresList(clause.tokens, undefined, clause.context);
  },
};
