import type { Entry } from '../domain/catalog.ts';
import type { Policy } from '../domain/policy.ts';
import type { RunControls } from '../domain/progress.ts';
import type { Readings, ReadingsOf } from '../domain/readings.ts';
import type { Report } from '../domain/report.ts';
import { createEntryReader } from '../reading/entry-reader.ts';
import { catalogsOf, judge, type CheckInputs } from './check-inputs.ts';

export interface ReaderOptions extends RunControls {
  /** The folder that keeps what must last. */
  readonly workspace?: string | undefined;
}

/** The readings that a person has settled for an entry. They outrank every other reader's. */
export type ConfirmedReadings = (entry: Entry) => Partial<Readings> | undefined;

function readerFor(entries: readonly Entry[], policy: Policy, confirmed: ConfirmedReadings | undefined): ReadingsOf {
  const grammar = createEntryReader(entries, policy.prose);
  return confirmed ? (entry) => ({ ...grammar(entry), ...confirmed(entry) }) : grammar;
}

/** Reads what the rules ask for, with the cheapest reader that is certain, and gives the report. */
export function readAndJudge(
  inputs: CheckInputs,
  options: ReaderOptions,
  confirmed?: ConfirmedReadings,
): Promise<{ report: Report; readingsOf: ReadingsOf }> {
  options.signal?.throwIfAborted();
  options.onProgress?.({ step: 'Checking sections' });
  const readingsOf = readerFor(catalogsOf(inputs).flat(), inputs.policy, confirmed);
  return Promise.resolve({ report: judge(inputs, readingsOf), readingsOf });
}

/** The same order of readers, for every entry of a catalog. */
export function readEveryEntry(entries: readonly Entry[], policy: Policy, options: ReaderOptions): Promise<ReadingsOf> {
  options.signal?.throwIfAborted();
  options.onProgress?.({ step: 'Reading entries' });
  return Promise.resolve(readerFor(entries, policy, undefined));
}
