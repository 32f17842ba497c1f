import type { CourseCode } from '../../../domain/course-code.ts';
import type { Requisite } from '../../../domain/requisite.ts';
import type { Enforcement } from '../../../domain/vocabulary.ts';
import type { Claim, Doubt } from '../claim.ts';

/** A doubt leaves open only what it could change. */
export interface RestrictionDoubt extends Doubt {
  /** The strongest enforcement that the words could mean. */
  readonly upTo: Enforcement;
  /** Whether they could add or drop a course. */
  readonly courses: boolean;
  /** Set for words that could also undo what the rest of their paragraph requires. */
  readonly undoes?: true;
}

export type RestrictionMeaning =
  /** `stressed`: in so many words, as "must". `implied`: only by the way, as in "students who lack X may ask". */
  | { readonly kind: 'requires'; readonly requisite: Requisite; readonly manner?: 'stressed' | 'implied' }
  /** `expects` is advice in a description, and could be a rule in a paragraph of restrictions. */
  | { readonly kind: 'advises' | 'expects' | 'overlaps'; readonly courses: readonly CourseCode[] }
  /** `unchecked`: registration does not look for them. `unneeded`: they are not required. No courses means all. */
  | { readonly kind: 'unchecked' | 'unneeded' | 'mayCoincide'; readonly courses: readonly CourseCode[] }
  /** Somebody's consent, at registration, takes the place of the requirement. `implied`: so there is one. */
  | { readonly kind: 'waivable'; readonly consent: string; readonly implied: boolean }
  /** Of a requirement stated elsewhere: `insists` that it holds, `firm` that no consent lifts it, `late` that one does only in term. */
  | { readonly kind: 'insists' | 'firm' | 'late' }
  /** `welcomes`: it says that anyone may register. */
  | { readonly kind: 'noPrerequisite' | 'welcomes' | 'aside' }
  | RestrictionDoubt;

/** `strict`: it comes from a paragraph of restrictions. */
export type RestrictionClaim = Claim<RestrictionMeaning> & { readonly strict: boolean };

export const ASIDE = { kind: 'aside' } as const;

export function doubt(reason: string, upTo: Enforcement, courses = false): RestrictionDoubt {
  return { kind: 'doubt', reason, upTo, courses };
}
