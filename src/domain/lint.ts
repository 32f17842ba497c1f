import type { CourseCode } from './course-code.ts';
import type { InputNotice } from './imported.ts';
import type { Severity } from './rule-names.ts';
import type { Evidence } from './source.ts';

/** The catalog's own faults, the worst first. An error is one that no student could get past. */
export const LINT_LEVELS = {
  'REQUISITE-CYCLE': 'error',
  'REQUISITE-NOT-IN-CATALOG': 'error',
  'CROSS-LIST-CREDITS-DIFFER': 'error',
  'DUPLICATE-ENTRY': 'error',
  'POINTER-NOT-IN-CATALOG': 'error',
  'CROSS-LIST-NOT-IN-CATALOG': 'warning',
  'CROSS-LIST-ONE-WAY': 'warning',
  'PROSE-AMBIGUOUS': 'warning',
} as const satisfies Record<string, Severity>;

export type LintName = keyof typeof LINT_LEVELS;

export interface LintFinding {
  readonly finding: LintName;
  readonly severity: Severity;
  readonly course: CourseCode;
  readonly title: string;
  readonly message: string;
  /** The entry's own words first, then those of any other entry involved. */
  readonly evidence: readonly Evidence[];
}

// This is the JSON output too, hence the snake case.
export interface LintReport {
  readonly format: 1;
  readonly entries: number;
  readonly inputs: readonly InputNotice[];
  readonly findings: readonly LintFinding[];
  /** Entries whose requisites or partners could not be read with certainty. */
  readonly not_checked: readonly { readonly course: CourseCode; readonly reason: string }[];
}
