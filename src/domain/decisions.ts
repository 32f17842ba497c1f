import type { CourseCode } from './course-code.ts';
import type { ReadingField, ReadingValues } from './readings.ts';
import type { Finding, PacketReport } from './report.ts';
import type { RuleId, Severity } from './rule-names.ts';
import type { IsoDate } from './schedule.ts';

// What people record in a workspace. These shapes are stored, so they may gain optional fields and nothing else.

interface Acceptance {
  readonly reason: string;
  /** The last day on which it applies. */
  readonly expires: IsoDate;
}

export interface Exception extends Acceptance {
  readonly kind: 'exception';
  readonly department: string;
  readonly course: CourseCode;
  readonly rule: RuleId;
  readonly compared: Finding['compared'];
}

/** An exception for every finding of a rule in a subject, at a level, or both. */
export interface Pattern extends Acceptance {
  readonly kind: 'pattern';
  readonly rule: RuleId;
  readonly subject: string | null;
  readonly level: number | null;
}

export interface Confirmation {
  readonly kind: 'reading';
  /** The hash of the entry's code and text. */
  readonly entry: string;
  readonly course: CourseCode;
  readonly title: string;
  readonly credits: string | null;
  readonly text: string;
  readonly field: ReadingField;
  readonly value: ReadingValues[ReadingField];
  /** The words that it rests on. */
  readonly quotes: readonly string[];
}

interface InPacket {
  readonly packet: string;
  readonly department: string;
}

/** A reply is a department's comment. */
export interface Comment extends InPacket {
  readonly kind: 'comment' | 'reply';
  readonly finding: string;
  readonly course: CourseCode | null;
  readonly rule: RuleId | null;
  readonly text: string;
}

export interface OwnFinding extends InPacket {
  readonly kind: 'finding';
  readonly course: CourseCode | null;
  readonly section_number: string | null;
  readonly severity: Severity;
  readonly message: string;
}

export interface SignOff extends InPacket {
  readonly kind: 'sign-off';
  readonly run: number;
  /** Of the department's rows and entries. */
  readonly hash: string;
  readonly recommendation: PacketReport['recommendation'];
  readonly note: string;
}

export interface Withdrawal {
  readonly kind: 'withdrawal';
  readonly of: number;
  readonly reason: string;
}

export type Decision = Exception | Pattern | Confirmation | Comment | OwnFinding | SignOff | Withdrawal;

/** A decision in the history. Of those on one topic, the last stands. */
export type Recorded<D extends Decision = Decision> = D & {
  readonly id: number;
  readonly topic: string;
  readonly at: string;
  readonly by: string;
};
