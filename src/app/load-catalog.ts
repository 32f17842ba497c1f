import type { Catalog } from '../domain/catalog.ts';
import type { Policy } from '../domain/policy.ts';
import type { RunControls } from '../domain/progress.ts';
import { loadFiles, type Sources } from './sources.ts';

export const EXTENSIONS = '.csv .tsv .xlsx .xls .ods .json .jsonl .html .htm .xml .pdf'.split(' ');

export async function loadCatalog(sources: Sources, policy: Policy, controls: RunControls): Promise<Catalog> {
  controls.signal?.throwIfAborted();
  controls.onProgress?.({ step: 'Reading the catalog' });
  const { importCatalog } = await import('../import/catalog.ts');
  return importCatalog(await loadFiles(sources, EXTENSIONS), policy, controls);
}
