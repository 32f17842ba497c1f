import { z } from 'zod';
import { InputError } from '../../domain/input-error.ts';
import { readUsersJson } from '../files.ts';
import { hashOf } from '../hash.ts';
import { tokensIn, tokensOf, type Language } from '../language.ts';
import { holdsRun, without } from '../sequence.ts';
import { wordsOf, type Block, type Line } from '../text.ts';
import { labelsOf } from '../verify/compare.ts';
import type { BenchCase } from './manifest.ts';

const resultSchema = z.object({
  page: z.int(),
  assertion: z.string(),
  outcome: z.enum(['passed', 'marked', 'failed']),
});
const runSchema = z.object({ gold_hash: z.string(), contract_hash: z.string(), results: z.array(resultSchema) });

/** `marked` is an assertion that only the words in doubt keep from holding. It is never counted against a run. */
export type AssertionResult = z.infer<typeof resultSchema>;
export type ScoredRun = z.infer<typeof runSchema>;

export const readScoredRun = (file: string): Promise<ScoredRun> => readUsersJson(file, runSchema);

/** Of the adjudicated cases alone, whatever their order and notes. */
export function goldHash(cases: readonly BenchCase[]): string {
  return hashOf(
    cases
      .map((gold) => JSON.stringify({ ...gold, note: undefined }))
      .sort()
      .join('\n'),
  );
}

export function rightmostCell(rows: readonly (readonly Line[])[], { rightToLeft }: Language): Line | undefined {
  return rows[0]?.at(rightToLeft ? 0 : -1);
}

/** A page that could not be read fails every assertion. */
export function scoreCase(gold: BenchCase, page: readonly Block[] | undefined, language: Language): AssertionResult[] {
  const blocks = page ?? [];
  const words = wordsOf(blocks);
  const tokens = tokensIn(words);
  const trusted = words.flatMap((word) => tokensOf(word.text).map((token) => (word.doubt ? '?' : token)));
  const tables = blocks.filter((block) => block.kind === 'table');
  const results: AssertionResult[] = [];
  const assert = (assertion: string, holds: boolean, excused = false): void => {
    const missed = excused ? 'marked' : 'failed';
    results.push({ page: gold.page, assertion, outcome: page === undefined ? 'failed' : holds ? 'passed' : missed });
  };
  const rivals = words.flatMap((word) => word.others ?? []).flatMap(tokensOf);
  // The run is there but for words in doubt, and at least one of its words anchors it.
  const inDoubt = (run: readonly string[]): boolean =>
    without(run, rivals).length === 0 ||
    trusted.some((_, start) => {
      const found = trusted.slice(start, start + run.length);
      return (
        found.length === run.length &&
        found.some((token) => token !== '?') &&
        found.every((token, at) => token === '?' || token === run[at])
      );
    });

  for (const text of gold.must_contain ?? [])
    assert(`contains "${text}"`, holdsRun(tokens, tokensOf(text)), inDoubt(tokensOf(text)));
  for (const text of gold.must_not_contain ?? [])
    assert(`does not contain "${text}"`, !holdsRun(tokens, tokensOf(text)), !holdsRun(trusted, tokensOf(text)));
  for (const text of gold.numerals ?? [])
    assert(`has the numeral ${text}`, holdsRun(tokens, tokensOf(text)), inDoubt(tokensOf(text)));
  for (const text of gold.labels ?? []) assert(`has the label "${text}"`, holdsRun(labelsOf(blocks), tokensOf(text)));
  gold.tables?.forEach(({ rows, columns, rightmost }, index) => {
    const found = tables[index]?.rows ?? [];
    assert(`table ${index + 1} is ${rows} by ${columns}`, found.length === rows && found[0]?.length === columns);
    if (rightmost === undefined) return;
    const cell = rightmostCell(found, language)?.words ?? [];
    const holds = tokensIn(cell).join(' ') === tokensOf(rightmost).join(' ');
    assert(
      `table ${index + 1} has "${rightmost}" at its top right`,
      holds,
      cell.some((word) => word.doubt),
    );
  });
  if (gold.no_table) assert('has no table', tables.length === 0);
  if (gold.figures !== undefined)
    assert(`has ${gold.figures} figures`, blocks.filter(({ kind }) => kind === 'figure').length === gold.figures);
  if (gold.illegible !== undefined)
    assert(
      `marks at least ${gold.illegible} illegible words`,
      words.filter(({ doubt }) => doubt === 'illegible').length >= gold.illegible,
    );
  return results;
}

export function refuseUnlike(baseline: ScoredRun, run: Omit<ScoredRun, 'results'>, file: string): void {
  if (baseline.gold_hash !== run.gold_hash)
    throw new InputError('this run was scored against other cases, so it cannot be compared', { file });
  if (baseline.contract_hash !== run.contract_hash)
    throw new InputError('this run was read under another contract, so it cannot be compared', { file });
}

export function compareRuns(before: ScoredRun, after: ScoredRun): Record<'regressed' | 'fixed', AssertionResult[]> {
  const nameOf = ({ page, assertion }: AssertionResult): string => `${page} ${assertion}`;
  const failedBefore = new Set(before.results.filter(({ outcome }) => outcome === 'failed').map(nameOf));
  return {
    regressed: after.results.filter((result) => result.outcome === 'failed' && !failedBefore.has(nameOf(result))),
    fixed: after.results.filter((result) => result.outcome === 'passed' && failedBefore.has(nameOf(result))),
  };
}
