import type { CourseCode } from '../../../domain/course-code.ts';
import type { Claim, Doubt } from '../claim.ts';
import type { Marked } from '../text/marked.ts';
import { isYear, type Token } from '../text/tokens.ts';
import type { CrosslistTag } from './vocabulary.ts';

export type Words = Marked<CrosslistTag>;

export type CrosslistMeaning =
  /** `retired` codes are former, inactive or denied. `revived` ones are partners, whatever else is said of their past. */
  | { readonly kind: 'retired' | 'revived' | 'overlaps'; readonly courses: readonly CourseCode[] }
  /** `rotates`: they take turns. `today`: they are set against those of another time. */
  | {
      readonly kind: 'partners';
      readonly courses: readonly CourseCode[];
      readonly rotates?: boolean;
      readonly today?: boolean;
    }
  /** `alone`: the course has no other code. */
  | { readonly kind: 'alone' | 'aside' }
  | Doubt;

export type CrosslistClaim = Claim<CrosslistMeaning>;
export type Found = readonly [construction: string, meaning: CrosslistMeaning];

export interface Surroundings {
  readonly lead: string;
  /** The courses named last, which "that listing" or "the latter" stands for. */
  readonly earlier: readonly CourseCode[];
  readonly own: CourseCode;
  /** It is the first clause of its sentence. */
  readonly opens: boolean;
}

export function doubt(reason: string): Found {
  return ['unread', { kind: 'doubt', reason }];
}

/** A number or a subject that belongs to no code may be a partner that is not spelled as one. */
export function hidesPartner(tokens: readonly Token[], ownSubject: string): boolean {
  return tokens.some((token, at) => {
    if (token.mention) return token.mention.joined === 'range';
    if (isYear(token) || isYear(tokens[at - 2]) || tokens[at - 1]?.word === 'section') return false;
    return /\d\d/.test(token.text) || (/^[A-Z]{2,}$/.test(token.text) && token.text !== ownSubject);
  });
}
