import type { Entry } from '../../domain/catalog.ts';
import { LINT_LEVELS, type LintFinding, type LintName } from '../../domain/lint.ts';
import type { Requisite } from '../../domain/requisite.ts';
import type { Evidence } from '../../domain/source.ts';
import type { CatalogContext } from '../context.ts';

export function lintFinding(
  finding: LintName,
  { course, title }: Entry,
  message: string,
  ...evidence: Evidence[]
): LintFinding {
  return { finding, severity: LINT_LEVELS[finding], course, title, message, evidence };
}

/** Null where the entry has none of its own that is certain. A borrowed one is the other entry's to answer for. */
export function ownRequisite(entry: Entry, { readingsOf }: CatalogContext): Requisite | null {
  const { requisites, borrowed } = readingsOf(entry);
  return requisites.state === 'read' && !borrowed?.requisites ? requisites.value : null;
}
