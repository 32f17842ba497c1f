import { memo, remembering } from '../../domain/memo.ts';
import type { RestrictionClaim } from './restriction/meaning.ts';
import type { Label } from './text/labels.ts';
import type { Statement } from './text/statements.ts';
import { topicsOf, type Topics } from './topics.ts';

/** What follows from a statement's words and labels alone, whichever entry has them. */
export interface Wording {
  readonly topics: Topics;
  /** A figure may be a course of the entry's own subject, and a bracket may have opened before the statement. */
  readonly standsAlone: boolean;
  /** What it says on registering, once it has been read. Only for one that stands alone. */
  restriction: readonly RestrictionClaim[] | undefined;
}

export type Wordings = (statement: Statement, words: string) => Wording;

/** A quarter to a third of a catalog's sentences are stock ones, such as "Consent of instructor required". */
export function wordingMemory(): Wordings {
  const under = memo((paragraph: Label | undefined) =>
    memo((label: Label | undefined) =>
      remembering((words): Wording => ({
        topics: topicsOf({ label, paragraph }, words),
        standsAlone: !/[\d)\]}]/.test(words),
        restriction: undefined,
      })),
    ),
  );
  return ({ paragraph, label }, words) => under(paragraph)(label)(words);
}
