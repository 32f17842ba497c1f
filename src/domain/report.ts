import type { CourseCode } from './course-code.ts';
import type { InputNotice } from './imported.ts';
import type { ModelStamp } from './model-settings.ts';
import type { ReadingField } from './readings.ts';
import type { Requisite } from './requisite.ts';
import type { Basis, FindingName, RuleId, Severity } from './rule-names.ts';
import type { Evidence } from './source.ts';
import type { Enforcement } from './vocabulary.ts';
import type { Change, ExceptionMark, PacketMarks, WorkspaceMarks } from './workspace-marks.ts';

// These types are the JSON output too, hence the snake case.

export type { Severity };

/** The working behind a finding, for a reader who wants to redo it. */
export type FindingDetail =
  | { readonly kind: 'requisites'; readonly catalog: Requisite | null; readonly schedule: Requisite | null }
  | {
      readonly kind: 'minutes';
      readonly parts: readonly { readonly label: string; readonly minutes: number }[];
      readonly total: number;
      readonly required: number;
    };

export interface Finding {
  readonly finding: FindingName;
  readonly rule: RuleId;
  readonly severity: Severity;
  readonly message: string;
  /** The two values that disagree, in a spelling that stays the same from term to term. */
  readonly compared: { readonly catalog: string; readonly schedule: string };
  /** Null where the catalog has nothing to quote. */
  readonly catalog: Evidence | null;
  readonly schedule: Evidence;
  readonly detail?: FindingDetail | undefined;
  readonly exception?: ExceptionMark | undefined;
  readonly change?: Change | undefined;
}

/** A finding about a course that has no section to carry it. */
export interface CourseFinding extends Omit<Finding, 'schedule'> {
  readonly course: CourseCode;
  readonly title: string;
}

export interface Review {
  /** Both are null for a row that could not be read. */
  readonly finding: FindingName | null;
  readonly rule: RuleId | null;
  readonly message: string;
  /** The open reading that the verdict hangs on. */
  readonly reading?: { readonly entry: CourseCode; readonly field: ReadingField } | undefined;
  readonly catalog?: Evidence | undefined;
  readonly schedule: Evidence;
}

export interface NotChecked {
  /** Null where no rule ran. */
  readonly rule: RuleId | null;
  readonly reason: string;
}

export type Headline = FindingName | 'NEEDS-REVIEW' | 'NOT-CHECKED' | 'SUPPORTED';

/** The result for one section. */
export interface Line {
  /** The section's place in its packet, from 1. */
  readonly section: number;
  readonly crn: string | null;
  /** Null for a row that could not be read. */
  readonly course: CourseCode | null;
  readonly section_number: string;
  readonly title: string;
  /** The entry that it was compared with, which may stand under another code. */
  readonly entry: CourseCode | null;
  /** Cancelled, or of an exempt subject: listed, and holding nothing. */
  readonly exempt?: true | undefined;
  readonly catalog_enforcement: Enforcement | null;
  readonly catalog_repeat_limit_credits: number | null;
  readonly catalog_crosslist: readonly CourseCode[] | null;
  readonly finding: Headline;
  readonly basis: Basis | 'none';
  readonly citation: string | null;
  readonly findings: readonly Finding[];
  readonly reviews: readonly Review[];
  readonly not_checked: readonly NotChecked[];
}

export interface PacketReport extends PacketMarks {
  readonly id: string;
  readonly department: string;
  readonly term: string | null;
  readonly recommendation: 'PUBLISH' | 'HOLD';
  readonly hold_sections: readonly number[];
  readonly review_sections: readonly number[];
  readonly why: string;
  /** The share of sections with no open review. */
  readonly confidence: number;
  /** Build notes that ask for something catalint never does. */
  readonly notes: readonly Evidence[];
  readonly course_findings: readonly CourseFinding[];
  readonly lines: readonly Line[];
}

export interface Report {
  readonly format: 1;
  readonly policy: string;
  readonly inputs: readonly InputNotice[];
  /** Reasons that hold for the whole run, such as a missing column. */
  readonly not_checked: readonly NotChecked[];
  /** Absent where no model was switched on. */
  readonly model?: ModelStamp | undefined;
  readonly workspace?: WorkspaceMarks | undefined;
  readonly packets: readonly PacketReport[];
}
