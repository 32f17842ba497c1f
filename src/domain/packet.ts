import type { Entry } from './catalog.ts';
import type { Section } from './schedule.ts';
import type { Evidence } from './source.ts';
import type { DeliveryMode } from './vocabulary.ts';

export type MinuteStandards = Partial<
  Record<DeliveryMode, { readonly perCredit: number; readonly evidence: Evidence }>
>;

/** One department's sections in one term, with their catalog entries, in one file. */
export interface Packet {
  readonly id: string;
  readonly department: string;
  readonly term: string;
  readonly standards: MinuteStandards;
  readonly entries: readonly Entry[];
  readonly sections: readonly Section[];
  /** The build notes, and the notes on rows. */
  readonly notes: readonly Evidence[];
}
