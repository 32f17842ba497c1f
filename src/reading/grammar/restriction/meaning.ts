import type { CourseCode } from '../../../domain/course-code.ts';
import type { Requisite } from '../../../domain/requisite.ts';
import type { Enforcement } from '../../../domain/vocabulary.ts';
import type { Doubt } from '../claim.ts';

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
  | { readonly kind: 'requires'; readonly requisite: Requisite }
  /** `expects` is advice in a description, and could be a rule in a paragraph of restrictions. */
  | { readonly kind: 'advises' | 'expects' | 'overlaps'; readonly courses: readonly CourseCode[] }
  /** `unchecked`: registration does not look for them. `unneeded`: they are not required. No courses means all. */
  | { readonly kind: 'unchecked' | 'unneeded' | 'mayCoincide'; readonly courses: readonly CourseCode[] }
  /** Somebody's consent, at registration, takes the place of the requirement. `implied`: so there is one. */
  | { readonly kind: 'waivable'; readonly consent: string; readonly implied: boolean }
  /** `firm`: no consent does. `late`: one does only once the term has begun. */
  | { readonly kind: 'firm' | 'late' | 'noPrerequisite' | 'aside' }
  | RestrictionDoubt;

export const ASIDE = { kind: 'aside' } as const;

export function doubt(reason: string, upTo: Enforcement, courses: boolean): RestrictionDoubt {
  return { kind: 'doubt', reason, upTo, courses };
}
