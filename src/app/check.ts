import type { Report } from '../domain/report.ts';
import { loadCheckInputs, type CheckSources } from './check-inputs.ts';
import { readAndJudge, type ReaderOptions } from './readers.ts';

export type CheckOptions = CheckSources & ReaderOptions;

/** Checks every section against its catalog entry. Rejects with an `InputError` where a file is unusable. */
export async function check(options: CheckOptions): Promise<Report> {
  return (await readAndJudge(await loadCheckInputs(options), options)).report;
}
