import type { Section } from '../domain/schedule.ts';
import type { Outcome } from './rule.ts';

/** C-2, for a section whose course has no entry. No other rule runs on it. */
export function courseNotInCatalog({ course }: Section): Outcome {
  const compared = { catalog: 'no entry', schedule: course };
  return { kind: 'finding', message: `The catalog has no entry for ${course}.`, compared, catalog: null };
}
