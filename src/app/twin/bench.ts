import { join } from 'node:path';
import { InputError } from '../../domain/input-error.ts';
import { readManifest, type BenchCase, type Manifest } from '../../twin/bench/manifest.ts';
import { proposeCase } from '../../twin/bench/propose.ts';
import {
  compareRuns,
  goldHash,
  readScoredRun,
  refuseUnlike,
  scoreCase,
  type AssertionResult,
  type ScoredRun,
} from '../../twin/bench/score.ts';
import { keyOfPage, readPages, type KeptPage } from '../../twin/book/pages.ts';
import { exists, readKept, writeWhole } from '../../twin/files.ts';
import type { PageSettings } from '../../twin/page.ts';
import { openScan } from '../../twin/source.ts';
import { cacheFolder } from '../model-session.ts';
import type { Source } from '../sources.ts';
import { pageSettings, structureFor, withVision, workersOf, type ScanOptions } from './settings.ts';

export interface BenchOptions extends ScanOptions {
  readonly scan: Source;
  readonly manifest: string;
  readonly structure?: string | undefined;
}

export interface BenchResult extends ScoredRun, Record<AssertionResult['outcome'], number> {
  readonly cases: { readonly adjudicated: number; readonly proposed: number };
  readonly unread: readonly { readonly page: number; readonly error: string }[];
  readonly against_baseline?: ReturnType<typeof compareRuns>;
}

/** The readers get the pages and the settings, and never the manifest. */
async function readBlind<T>(
  options: BenchOptions,
  settings: PageSettings,
  choose: (all: number[]) => number[],
  use: (page: number, twin: KeptPage | undefined) => T,
): Promise<{ values: T[]; unread: BenchResult['unread'] }> {
  const source = await openScan(options.scan);
  try {
    const pages = choose(source.pageHashes.map((_, index) => index + 1));
    const beyond = pages.find((page) => page > source.pageHashes.length);
    if (beyond)
      throw new InputError(`there is no page ${beyond}; the last is ${source.pageHashes.length}`, {
        file: source.name,
      });
    const pathOf = (_: number, key: string): string =>
      join(cacheFolder(options.env ?? process.env), 'scans', `${key}.json`);
    const failures = await readPages({ ...options, source, settings, pages, pathOf, workers: workersOf(options) });
    const values: T[] = [];
    for (const page of pages) values.push(use(page, await readKept(pathOf(page, keyOfPage(source, page, settings)))));
    return { values, unread: [...failures].map(([page, error]) => ({ page, error })) };
  } finally {
    await source.close();
  }
}

export function runBench(options: BenchOptions & { readonly baseline?: string | undefined }): Promise<BenchResult> {
  return withVision(options, async (vision) => {
    const { cases } = await readManifest(options.manifest);
    const gold = cases.filter(({ status }) => status === 'adjudicated');
    const settings = await pageSettings(options, await structureFor(options.scan, options.structure), vision);
    if (gold.flatMap((one) => scoreCase(one, [], settings.language)).length === 0)
      throw new InputError('no adjudicated case asserts anything; check a case against its page, then set its status', {
        file: options.manifest,
      });
    const hashes = { gold_hash: goldHash(gold), contract_hash: settings.contract.hash };
    const baseline = options.baseline === undefined ? undefined : await readScoredRun(options.baseline);
    if (baseline) refuseUnlike(baseline, hashes, options.baseline ?? '');

    const pages = [...new Set(gold.map(({ page }) => page))];
    const { values, unread } = await readBlind(
      options,
      settings,
      () => pages,
      (page, twin) =>
        gold.filter((one) => one.page === page).flatMap((one) => scoreCase(one, twin?.blocks, settings.language)),
    );
    const results = values.flat();
    const amount = (outcome: string): number => results.filter((result) => result.outcome === outcome).length;
    return {
      ...hashes,
      cases: { adjudicated: gold.length, proposed: cases.length - gold.length },
      passed: amount('passed'),
      marked: amount('marked'),
      failed: amount('failed'),
      unread,
      results,
      against_baseline: baseline && compareRuns(baseline, { ...hashes, results }),
    };
  });
}

/** Adds a proposed case for each page that has no case yet. What the manifest holds stays. */
export function proposeCases(
  options: BenchOptions & { readonly pages?: readonly number[] | undefined },
): Promise<{ added: BenchCase[]; unread: BenchResult['unread'] }> {
  return withVision(options, async (vision) => {
    const { cases }: Manifest = (await exists(options.manifest)) ? await readManifest(options.manifest) : { cases: [] };
    const settings = await pageSettings(options, await structureFor(options.scan, options.structure), vision);
    const choose = (all: number[]): number[] =>
      [...new Set(options.pages ?? all)].filter((page) => !cases.some((one) => one.page === page));
    const { values, unread } = await readBlind(options, settings, choose, (page, twin) =>
      twin ? [proposeCase(page, twin.reads, settings.language)] : [],
    );
    const added = values.flat();
    await writeWhole(options.manifest, `${JSON.stringify({ cases: [...cases, ...added] }, null, 2)}\n`);
    return { added, unread };
  });
}
