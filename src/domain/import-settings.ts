import type { DeliveryMode, Enforcement, GradingBasis } from './vocabulary.ts';

/** What a policy says about reading the campus's files. */
export interface ImportSettings {
  /** Headings that catalint doesn't know, each with the field that it holds, or `ignore`. */
  readonly columns: {
    readonly catalog: Readonly<Record<string, string>>;
    readonly schedule: Readonly<Record<string, string>>;
  };
  /** Local codes, each with its meaning. */
  readonly codes: {
    readonly grading: Readonly<Record<string, GradingBasis>>;
    readonly mode: Readonly<Record<string, DeliveryMode>>;
    readonly restriction: Readonly<Record<string, Enforcement>>;
  };
}

export const DEFAULT_IMPORT_SETTINGS: ImportSettings = {
  columns: { catalog: {}, schedule: {} },
  codes: { grading: {}, mode: {}, restriction: {} },
};
