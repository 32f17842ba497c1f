import { readdir, readFile } from 'node:fs/promises';
import { describeModel } from '../domain/model-settings.ts';
import type { Policy } from '../domain/policy.ts';
import { compareRuns, type Comparison } from '../eval/runs/compare.ts';
import { withLabels } from '../eval/runs/rescore.ts';
import { hashOf, parseRun, type Run } from '../eval/runs/run.ts';
import type { ModelReader } from './model-reader.ts';
import { loadFile, type Source } from './sources.ts';

export { compareRuns, comparisonAsText, type Comparison } from '../eval/runs/compare.ts';
export { runAsLines, type Run } from '../eval/runs/run.ts';
export { runAsText, scoresOf, type Show } from '../eval/runs/text.ts';

/** A run, and where a model took part, how it compares with the grammar alone. */
export interface Evaluation {
  readonly run: Run;
  readonly modelEffect?: Comparison | undefined;
}

/** Of the grammar's code as it is installed, so that no version number has to be remembered. */
async function grammarHash(): Promise<string> {
  const folder = new URL('../reading/', import.meta.url);
  const names = (await readdir(folder, { recursive: true })).filter((name) =>
    /^(?!model\b).*(?<!\.d)\.[jt]s$/.test(name),
  );
  return hashOf(await Promise.all(names.map((name) => readFile(new URL(name, folder), 'utf8'))));
}

/** What a run records of how it was made. */
export async function provenance(data: string, labels: string, policy: Policy, model: ModelReader | undefined) {
  const stamp = model?.stamp;
  const how = { grammar: await grammarHash(), policy: hashOf([{ ...policy, model: undefined }]) };
  return {
    hashes: { data, labels, ...how, prompt: stamp?.hash ?? null },
    model: stamp && `${describeModel(stamp)}, ${stamp.qualified ? '' : 'not '}qualified`,
  };
}

export function withModelEffect(run: Run, alone: Run): Evaluation {
  return { run, modelEffect: compareRuns({ ...alone, hashes: { ...alone.hashes, prompt: null } }, run) };
}

/** With `labels`, the saved answers are judged by those instead of the ones that they were saved with. */
export async function loadRun(source: Source, labels?: Source): Promise<Run> {
  const run = parseRun(await loadFile(source));
  return labels === undefined ? run : withLabels(run, await loadFile(labels));
}
