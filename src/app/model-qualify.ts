import { basename } from 'node:path';
import { groupBy } from '../domain/group-by.ts';
import { InputError } from '../domain/input-error.ts';
import { describeModel, type ModelStamp } from '../domain/model-settings.ts';
import { BUILT_IN_POLICIES } from '../domain/policy.ts';
import { READING_FIELDS, type Readings } from '../domain/readings.ts';
import { count, inert } from '../domain/wording.ts';
import { answeredEntry, judgeEntries, type Judged } from '../eval/prose/answers.ts';
import { scoreProse } from '../eval/prose/score.ts';
import { missAsText, proseScoresAsText } from '../eval/prose/text.ts';
import { hashOf, hashOfLabels } from '../eval/runs/run.ts';
import { table } from '../eval/text-table.ts';
import { isQualified, LEAST_STATED, MOST_WRONG, passes, type Qualification } from '../reading/model/qualification.ts';
import type { Opinion } from '../reading/model/reader.ts';
import { loadLabelledCatalogs, type LabelledCatalog, type LabelSources } from './eval-labels.ts';
import type { ModelReader, ModelReaderOptions } from './model-reader.ts';
import { assetPath } from './prompts.ts';
import { withAnyModel } from './readers.ts';
import { loadPolicy, type Source } from './sources.ts';

export interface QualifyOptions extends Omit<LabelSources, 'labels'>, ModelReaderOptions {
  /** The default is the set that ships with catalint. */
  readonly labels?: Source | undefined;
  readonly policy?: Source | undefined;
}

export interface QualifyResult extends Qualification {
  readonly stamp: ModelStamp;
  readonly labelsHash: string;
  readonly results: readonly Judged[];
  /** Why some entries got no reply. Such a result is not recorded. */
  readonly unanswered: readonly string[];
}

function nameOfSet({ labels, sample, only, except }: QualifyOptions): string {
  const file = labels === undefined ? 'the shipped set' : basename(typeof labels === 'string' ? labels : labels.name);
  const parts = [sample && `${sample} entries`, only && `only ${only.join()}`, except && `except ${except.join()}`];
  return [file, ...parts.filter(Boolean)].join(', ');
}

function readingsIn({ on }: Opinion): Readings {
  const [enforcement, requisites] = [on('enforcement'), on('requisites')];
  return { enforcement, requisites, repeat: on('repeat'), crosslist: on('crosslist'), grading: on('grading') };
}

async function measure(
  model: ModelReader,
  labelled: LabelledCatalog['labelled'],
  options: QualifyOptions,
): Promise<QualifyResult> {
  const read = await model.each(labelled, options, async ({ row, entry }) => {
    const opinion = entry && (await model.opinionOn(entry, READING_FIELDS));
    return { answered: answeredEntry(row, entry, opinion && readingsIn(opinion)), unanswered: opinion?.unanswered };
  });
  const answers = read.map(({ answered }) => answered);
  const results = judgeEntries(answers);
  return {
    stamp: model.stamp,
    labels: nameOfSet(options),
    labelsHash: hashOf([hashOfLabels(answers), ...answers.map(({ text }) => text)]),
    stated: results.filter(({ stated, verdict }) => stated && verdict !== 'open').length,
    wrong: results.filter(({ verdict }) => verdict === 'wrong').length,
    results,
    unanswered: read.flatMap(({ unanswered }) => unanswered ?? []),
  };
}

/** Scores the model alone, with no grammar before it, and records the result under its hash and the labels'. */
export async function qualifyModel(options: QualifyOptions): Promise<QualifyResult> {
  const own = await loadPolicy(options.policy);
  // The shipped labels follow the default habits of wording.
  const policy = options.labels === undefined ? { ...BUILT_IN_POLICIES.standard, model: own.model } : own;
  const labels = options.labels ?? assetPath('labels/entries.jsonl');
  return withAnyModel(policy, 'qualify', options, async (model) => {
    if (!model) throw new InputError('there is no model to qualify; set CATALINT_MODEL, or model.name in the policy');
    const labelled: LabelledCatalog['labelled'][] = [];
    for await (const catalog of loadLabelledCatalogs({ ...options, labels }, policy)) labelled.push(catalog.labelled);
    const result = await measure(model, labelled.flat(), options);
    if (options.dryRun || result.unanswered.length > 0) return result;
    const [{ store }, { stamp, labelsHash, stated, wrong }] = [model.session, result];
    await store.keepQualification({
      readerHash: stamp.hash,
      reader: describeModel(stamp),
      labelsHash,
      labels: result.labels,
      stated,
      wrong,
      createdAt: new Date().toISOString(),
    });
    return { ...result, stamp: { ...stamp, qualified: isQualified(await store.qualifications(stamp.hash)) } };
  });
}

function conclusion(result: QualifyResult): string {
  const { unanswered, stamp } = result;
  if (unanswered[0] !== undefined) {
    const cause = `${count(unanswered.length, 'entry', 'entries')} got no reply (${unanswered[0]})`;
    return `Nothing was recorded, since ${cause}. Run it again to go on from here.`;
  }
  if (stamp.qualified)
    return passes(result) ? 'QUALIFIED.' : 'QUALIFIED by an earlier result; this set is too small to count.';
  const why = passes(result) ? ' It passed here, but was wrong too often on another set.' : '';
  return `NOT QUALIFIED.${why} Its readings will be shown as suggestions only.`;
}

export function qualifyResultAsText(result: QualifyResult): string {
  const { stamp, labels, labelsHash, stated, wrong, results } = result;
  const open = results.filter(({ verdict }) => verdict === 'open');
  const reasons = groupBy(open, ({ answer }) => (answer.reason ?? '').replace(/(?<=gave |quoted ).*(?=,)/, '…'));
  const commonest = [...reasons].sort(([, a], [, b]) => b.length - a.length).slice(0, 8);
  const needed = `at least ${LEAST_STATED}, with at most ${100 * MOST_WRONG}% as many wrong`;
  return [
    ...results.filter(({ verdict }) => verdict === 'wrong').map(missAsText),
    proseScoresAsText({ ...scoreProse(results), samples: {}, readers: {} }, {}),
    open.length > 0
      ? `\n${table(
          ['Open', 'because'],
          commonest.map(([reason, members]) => [members.length, reason]),
        )}`
      : '',
    inert(`\n${describeModel(stamp)} (${stamp.hash}), on ${labels} (${labelsHash}):\n`),
    `two reads agreed on ${count(stated, 'stated reading')}, and on ${wrong} wrong. It takes ${needed}.\n`,
    inert(`${conclusion(result)}\n`),
  ].join('');
}
