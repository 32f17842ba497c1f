import { coursesOf, leavesOf } from '../../../domain/requisite.ts';
import { ofKind } from '../claim.ts';
import { isConsent } from '../list/conditions.ts';
import { doubt, type RestrictionClaim, type RestrictionDoubt } from './meaning.ts';

function objectionTo(claim: RestrictionClaim, claims: readonly RestrictionClaim[]): RestrictionDoubt | undefined {
  const requirements = ofKind(claims, 'requires');
  const required = requirements.flatMap(({ requisite }) => coursesOf(requisite));
  const isRequired = (code: string): boolean => required.some((leaf) => leaf.course === code);
  const has = (...kinds: RestrictionClaim['kind'][]): boolean => ofKind(claims, ...kinds).length > 0;
  const objection = (isMade: boolean, reason: string, courses: boolean) =>
    isMade ? doubt(reason, 'corequisite', courses) : undefined;
  switch (claim.kind) {
    case 'noPrerequisite':
      return objection(
        required.some((leaf) => leaf.timing !== 'with'),
        'it says that there is no prerequisite, and names one',
        true,
      );
    case 'unneeded':
      return objection(
        claim.courses.some(isRequired) || (claim.strict && claim.courses.length === 0 && required.length > 0),
        'it requires a course, and says that it is not required',
        true,
      );
    case 'welcomes':
      return objection(
        claim.strict &&
          required.length === 0 &&
          requirements.flatMap(({ requisite }) => leavesOf(requisite)).some(isConsent),
        'it is open to all, so the consent may be for something else',
        false,
      );
    case 'advises':
      return objection(claim.strict && claim.courses.some(isRequired), 'it both requires and advises a course', true);
    case 'unchecked': {
      const isMeant = (stressed: (typeof requirements)[number]): boolean =>
        claim.courses.length === 0 || coursesOf(stressed.requisite).some((leaf) => claim.courses.includes(leaf.course));
      const isStressed =
        requirements.some((other) => other.manner !== undefined && isMeant(other)) || has('waivable', 'insists');
      return (
        objection(isStressed, 'it requires a course, and says that this is not checked', true) ??
        (has('requires', 'advises', 'expects') || claim.courses.length === 0
          ? undefined
          : doubt('a course that is not enforced may or may not be advised', 'advisory'))
      );
    }
    case 'mayCoincide':
      return objection(
        !claim.courses.every(isRequired) &&
          !ofKind(claims, 'unneeded').some(({ courses }) => courses[0] === claim.courses[0]),
        'a course that may be concurrent is not among the requisites',
        true,
      );
    case 'insists':
      return objection(
        claim.strict && requirements.length === 0,
        'it insists on a requirement that is not stated',
        true,
      );
    case 'firm':
    case 'late':
      return (
        objection(has('waivable'), 'it allows an override, and limits it', false) ??
        objection(
          claim.strict && !has('requires', 'advises'),
          'it speaks of waiving a requirement that is not stated',
          true,
        )
      );
    case 'waivable':
      if (!has('requires') && ofKind(claims, 'expects').some(({ courses }) => courses.length > 0))
        return doubt('what is expected may be required of those without consent', 'hard-with-consent', true);
      return objection(
        !has('requires') && (!claim.implied || has('advises', 'unchecked', 'noPrerequisite')),
        'consent overrides a requirement that is not stated',
        false,
      );
    case 'expects':
      return objection(
        claim.strict && !has('unchecked', 'unneeded', 'noPrerequisite', 'advises'),
        'what is expected may or may not be enforced',
        claim.courses.length > 0,
      );
    default:
      return undefined;
  }
}

const MOST_CLAIMS = 200;

/** Where one sentence undoes another, neither is believed. */
export function contradictions(claims: readonly RestrictionClaim[]): (RestrictionClaim & RestrictionDoubt)[] {
  const tooMany = doubt(`it makes over ${MOST_CLAIMS} statements on registering`, 'corequisite', true);
  return claims.slice(0, MOST_CLAIMS + 1).flatMap(({ construction, sentence, strict }, at) => {
    const objection = claims.length > MOST_CLAIMS ? tooMany : claims[at] && objectionTo(claims[at], claims);
    return objection ? { construction, sentence, strict, ...objection } : [];
  });
}
