import type { Claim, Doubt } from '../claim.ts';
import type { Marked } from '../text/marked.ts';
import type { RepeatTag } from './vocabulary.ts';

export type Words = Marked<RepeatTag>;

export type RepeatMeaning =
  /** `atLeast` enrolments are allowed: "a second enrollment is allowed". `extraCredits` come after the first one. */
  | { readonly kind: 'credits' | 'extraCredits' | 'enrolments' | 'atLeast'; readonly value: number }
  | { readonly kind: 'may' | 'no' | 'aside' }
  | Doubt;

/** `strict`: it stands under a label of repeating. */
export type RepeatClaim = Claim<RepeatMeaning> & { readonly strict?: boolean };
export type Found = readonly [construction: string, meaning: RepeatMeaning];

export const ASIDE = { kind: 'aside' } as const;

export function doubt(reason: string): Found {
  return ['unread', { kind: 'doubt', reason }];
}
