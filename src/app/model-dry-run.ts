import type { ModelUse } from '../domain/model-settings.ts';
import type { CheckOptions } from './check.ts';
import { loadCheckInputs } from './check-inputs.ts';
import type { ModelReaderOptions } from './model-reader.ts';
import { read, type ReadOptions } from './read.ts';
import { readAndJudge } from './readers.ts';

/** The most that a run would ask of the model. Undefined where none is on. Nothing is sent, and no run is saved. */
export async function dryRun(run: (options: ModelReaderOptions) => Promise<unknown>): Promise<ModelUse | undefined> {
  let planned: ModelUse | undefined;
  await run({ dryRun: true, onModelUse: (use) => (planned = use) });
  return planned;
}

export function dryRunOfCheck(options: CheckOptions): Promise<ModelUse | undefined> {
  return dryRun(async (dry) => readAndJudge(await loadCheckInputs(options), { ...options, ...dry }));
}

export function dryRunOfRead(options: ReadOptions): Promise<ModelUse | undefined> {
  return dryRun((dry) => read({ ...options, ...dry }));
}
