import type { CourseCode } from './course-code.ts';

// What a workspace adds to a report. These types are the JSON output too, hence the snake case.

/** A person's record that a finding may stand. catalint only shows it. */
export interface ExceptionMark {
  readonly id: number;
  readonly reason: string;
  readonly by: string;
  readonly at: string;
  /** The last day on which it applies. */
  readonly expires: string;
  /** What it covers, in words: `C-4 for CS 225`, or for a pattern `C-10 in MUS at level 400`. */
  readonly covers: string;
  readonly pattern: boolean;
}

export type Change = 'new' | 'still-open';

/** A finding of the run before that is gone. */
export interface PastFinding {
  readonly packet: string;
  readonly department: string;
  readonly course: CourseCode;
  readonly sections: readonly string[];
  readonly rule: string;
  readonly finding: string;
  readonly message: string;
}

/** Sections of a course that disagree in the same way count as one finding. */
export interface Changes {
  readonly since_run: number;
  readonly new: number;
  readonly still_open: number;
  readonly fixed: readonly PastFinding[];
  /** Gone only because this run could not check them. */
  readonly not_rechecked: readonly PastFinding[];
}

export interface ReviewerFinding {
  readonly id: number;
  readonly course: CourseCode | null;
  readonly section_number: string | null;
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly by: string;
  readonly at: string;
}

export interface SignOffMark {
  readonly id: number;
  readonly by: string;
  readonly at: string;
  readonly note: string;
  /** Void once the department's rows or entries differ from those that were signed. */
  readonly state: 'current' | 'void';
}

export interface PacketMarks {
  readonly sign_off?: SignOffMark | undefined;
  readonly reviewer_findings?: readonly ReviewerFinding[] | undefined;
}

export interface WorkspaceMarks {
  readonly run: number;
  /** Null where no earlier run has any of this run's packets. */
  readonly changes: Changes | null;
  /** Exceptions for this run's courses that have expired, or that match no finding any more. */
  readonly lapsed_exceptions: readonly (ExceptionMark & { readonly cause: 'expired' | 'unmatched' })[];
}
