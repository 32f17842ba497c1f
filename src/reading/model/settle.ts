import type { Entry } from '../../domain/catalog.ts';
import type { CourseCode } from '../../domain/course-code.ts';
import { readingInWords, type Reading, type ReadingField, type ReadingValues } from '../../domain/readings.ts';

export type Open<F extends ReadingField> = Extract<Reading<ReadingValues[F]>, { state: 'open' }>;

interface Circumstances {
  readonly entry: Entry;
  readonly qualified: boolean;
  readonly pointer: CourseCode | undefined;
}

/** Why two agreeing reads still can't settle a reading. */
function objection(open: Reading<unknown>, agreed: Reading<unknown>, { entry, qualified, pointer }: Circumstances) {
  if (!qualified) return 'the model has not qualified';
  // Its "nothing is required" would hide what the other entry requires.
  if (pointer !== undefined) return `the model does not see ${pointer}, to which the entry points`;
  if (agreed.evidence.length > 0) return undefined;
  if (open.evidence.length > 0) return 'the model passed over these words';
  return entry.prose.doubts?.length ? 'the scan left words in doubt' : undefined;
}

/** The model settles an open reading, or adds its reason and its suggestion. */
export function settle<F extends ReadingField>(
  field: F,
  open: Open<F>,
  model: Reading<ReadingValues[F]>,
  circumstances: Circumstances,
): Reading<ReadingValues[F]> {
  function stillOpen(why: string, offered: ReadingValues[F] | undefined): Reading<ReadingValues[F]> {
    const [evidence, reason] = [open.evidence.length > 0 ? open.evidence : model.evidence, `${open.reason}; ${why}`];
    if (offered === undefined) return { ...open, reason, evidence };
    const hint = `suggested: ${readingInWords(field, offered)}`;
    return { state: 'open', reason: `${reason} (${hint})`, evidence, suggestion: offered };
  }
  if (model.state === 'open') return stillOpen(model.reason, model.suggestion);
  const why = objection(open, model, circumstances);
  if (why !== undefined) return stillOpen(why, model.value);
  // A silence has no words to cite, and must still show who read it.
  return {
    ...model,
    evidence: model.evidence.length > 0 ? model.evidence : [{ ...circumstances.entry.heading, reader: 'model' }],
  };
}
