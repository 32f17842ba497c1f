import type { LintReport } from '../domain/lint.ts';
import { lintCatalog } from '../rules/lint/lint.ts';
import { loadCatalog } from './load-catalog.ts';
import { readEveryEntry, type ReaderOptions } from './readers.ts';
import { loadPolicy, type Source, type Sources } from './sources.ts';

export { lintAsText } from '../report/text/lint.ts';

export interface LintOptions extends ReaderOptions {
  readonly catalog: Sources;
  readonly policy?: Source | undefined;
}

/** Finds the catalog's own faults. Rejects with an `InputError` where a file is unusable. */
export async function lint(options: LintOptions): Promise<LintReport> {
  const policy = await loadPolicy(options.policy);
  const catalog = await loadCatalog(options.catalog, policy, options);
  return lintCatalog(catalog, policy, await readEveryEntry(catalog.entries, policy, options));
}
