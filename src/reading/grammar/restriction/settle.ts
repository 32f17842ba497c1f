import type { CourseCode } from '../../../domain/course-code.ts';
import type { Readings } from '../../../domain/readings.ts';
import {
  combine,
  coursesOf,
  isLeaf,
  isMet,
  leavesOf,
  mapLeaves,
  partsOf,
  type Requisite,
} from '../../../domain/requisite.ts';
import { ENFORCEMENTS, type Enforcement } from '../../../domain/vocabulary.ts';
import { ofKind, open, read, type Context } from '../claim.ts';
import { isConsent, isInstructorsConsent } from '../list/conditions.ts';
import { contradictions } from './contradictions.ts';
import { doubt, type RestrictionClaim } from './meaning.ts';

type Requirement = RestrictionClaim & { kind: 'requires' };

function codesOf(node: Requisite | null): CourseCode[] {
  return coursesOf(node).map((leaf) => leaf.course);
}

/** Whether consent stands as an alternative to something else, under `operator`. */
function offersConsent(node: Requisite, operator: 'any' | 'ungrouped', counts: (consent: string) => boolean): boolean {
  if (isLeaf(node)) return false;
  const parts = partsOf(node);
  const grants = (part: Requisite): boolean =>
    leavesOf(part).some((leaf) => 'condition' in leaf && isConsent(leaf) && counts(leaf.condition));
  const offers = operator in node && parts.some(grants) && parts.some((part) => !leavesOf(part).some(isConsent));
  return offers || parts.some((part) => offersConsent(part, operator, counts));
}

function needsSameTerm(node: Requisite): boolean {
  const courses = mapLeaves(node, (leaf) => ('course' in leaf ? leaf : null));
  return courses !== null && !isMet(courses, (leaf) => !('timing' in leaf && leaf.timing === 'with'));
}

/** A sentence that only refers to a course that another has required adds nothing. */
function distinct(requirements: readonly Requirement[]): Requirement[] {
  const ranked = [...requirements].sort((a, b) => Number(a.manner === 'implied') - Number(b.manner === 'implied'));
  const seen = new Set<string>();
  return ranked.filter(({ requisite }) => {
    const keys = coursesOf(requisite).map((leaf) => leaf.course + (leaf.timing === 'with' ? '+' : ''));
    const isNew = keys.length === 0 || leavesOf(requisite).some(isConsent) || !keys.every((key) => seen.has(key));
    for (const key of keys) seen.add(key);
    return isNew;
  });
}

function withLaterTimings(node: Requisite | null, claims: readonly RestrictionClaim[]): Requisite | null {
  return ofKind(claims, 'mayCoincide').reduce((tree, { courses }) => {
    const isSure = courses.length > 0 || codesOf(tree).length === 1;
    return (
      tree &&
      mapLeaves(tree, (leaf) => {
        if (!('course' in leaf) || leaf.timing === 'with' || (courses.length > 0 && !courses.includes(leaf.course)))
          return leaf;
        return {
          course: leaf.course,
          ...(isSure && { timing: 'before-or-with' as const }),
          ...(leaf.minGrade && { minGrade: leaf.minGrade }),
        };
      })
    );
  }, node);
}

type Settled = Pick<Readings, 'enforcement' | 'requisites' | 'recommended'>;

/** Weighs all that an entry says on registering. */
export function settleRestriction(claims: readonly RestrictionClaim[], context: Context): Settled {
  const counts = (consent: string): boolean =>
    context.settings.consentFrom === 'anyone' || isInstructorsConsent(consent);
  const unchecked = ofKind(claims, 'unchecked');
  const isUnchecked = ({ requisite }: Requirement): boolean =>
    unchecked.some(({ courses }) => courses.length === 0 || codesOf(requisite).every((code) => courses.includes(code)));
  const stated = ofKind(claims, 'requires');
  const requirements = distinct(stated.filter((claim) => !isUnchecked(claim) || needsSameTerm(claim.requisite)));
  const advice = [...ofKind(claims, 'advises', 'expects'), ...stated.filter(isUnchecked)];
  const waivers = ofKind(claims, 'waivable');
  const doubts = [...ofKind(claims, 'doubt'), ...contradictions(claims)];

  const listed = withLaterTimings(
    combine(
      'all',
      requirements.map((claim) => claim.requisite),
    ),
    claims,
  );
  const [waiver] = waivers;
  const requisites =
    waiver && listed ? combine('any', [listed, { condition: waiver.consent, kind: 'consent' }]) : listed;
  const levels: [Enforcement, readonly RestrictionClaim[]][] = [
    ['corequisite', requirements.filter((claim) => needsSameTerm(claim.requisite))],
    [
      'hard-with-consent',
      [
        ...requirements.filter((claim) => offersConsent(claim.requisite, 'any', counts)),
        ...waivers.filter((claim) => counts(claim.consent)),
      ],
    ],
    ['hard', [...requirements, ...waivers]],
    ['advisory', advice],
  ];
  const [level, deciding] = levels.find(([, found]) => found.length > 0) ?? ['none', []];
  for (const claim of requirements) {
    if (offersConsent(claim.requisite, 'ungrouped', counts))
      doubts.push({
        ...claim,
        ...doubt('the consent may be an alternative, or an addition', 'hard-with-consent', false),
      });
    if (coursesOf(claim.requisite).some((leaf) => leaf.timing === 'with'))
      doubts.push({ ...claim, ...doubt('a course in the same term is only one alternative', 'corequisite', false) });
  }
  const hasRule = stated.some((claim) => claim.strict && codesOf(claim.requisite).length > 0);
  const weakens = (reason: (typeof doubts)[number]): boolean => reason.undoes === true && hasRule;
  const onLevel = doubts.find(
    (reason) => ENFORCEMENTS.indexOf(reason.upTo) > ENFORCEMENTS.indexOf(level) || weakens(reason),
  );
  const onCourses = doubts.find((reason) => reason.courses || weakens(reason));
  const recommended = advice.flatMap((claim) => ('courses' in claim ? claim.courses : codesOf(claim.requisite)));

  const cited = claims.filter((claim) => claim.strict || claim.kind === 'noPrerequisite' || claim.kind === 'requires');
  return {
    enforcement: onLevel
      ? open(context, onLevel.reason, [onLevel, ...deciding])
      : read(context, level, [...deciding, ...cited]),
    requisites: onCourses
      ? open(context, onCourses.reason, [onCourses, ...requirements])
      : read(context, requisites, [
          ...requirements.filter((claim) => codesOf(claim.requisite).length > 0),
          ...requirements,
          ...waivers,
          ...(requisites ? [] : advice),
          ...cited,
        ]),
    ...(recommended.length > 0 && { recommended: [...new Set(recommended)] }),
  };
}
