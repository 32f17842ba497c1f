import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import type { Catalog } from '../domain/catalog.ts';
import type { Policy } from '../domain/policy.ts';
import type { Scan, TextPage } from '../import/catalogs/pages/page.ts';
import type { InputFile } from '../import/input-file.ts';
import { loadFiles, type Source, type Sources } from './sources.ts';
import type { ScanCatalogOptions } from './twin/scanned-catalog.ts';

export const EXTENSIONS = '.csv .tsv .xlsx .xls .ods .json .jsonl .html .htm .xml .pdf'.split(' ');
const IMAGE_EXTENSIONS = '.png .jpg .jpeg .tif .tiff'.split(' ');

/** The folder of a twin, given as such or by its twin.md. */
function twinFolder(source: Source): string | undefined {
  if (typeof source !== 'string') return undefined;
  const folder = basename(source) === 'twin.md' ? dirname(source) : source;
  return ['twin.md', 'verify.json'].every((name) => existsSync(join(folder, name))) ? folder : undefined;
}

/** Images are a folder's catalog only where it has no other: beside saved web pages, they are logos. */
async function extensionsFor(source: Source): Promise<string[]> {
  const names = typeof source === 'string' ? await readdir(source).catch(() => []) : [];
  const has = (extensions: readonly string[]): boolean =>
    names.some((name) => name !== 'structure.json' && extensions.includes(extname(name).toLowerCase()));
  return has(IMAGE_EXTENSIONS) && !has(EXTENSIONS) ? IMAGE_EXTENSIONS : EXTENSIONS;
}

export async function loadCatalog(sources: Sources, policy: Policy, options: ScanCatalogOptions): Promise<Catalog> {
  const { signal, onProgress } = options;
  signal?.throwIfAborted();
  onProgress?.({ step: 'Reading the catalog' });
  const { importCatalog } = await import('../import/catalog.ts');
  const scans = () => import('./twin/scanned-catalog.ts');
  const files: InputFile[][] = [];
  const twins: TextPage[][] = [];
  for (const source of [sources].flat()) {
    const folder = twinFolder(source);
    if (folder === undefined) files.push(await loadFiles(source, await extensionsFor(source)));
    else twins.push(await (await scans()).pagesOfTwin(folder));
  }
  const transcribe = async (scan: Scan): Promise<TextPage[]> => (await scans()).transcribe(scan, options);
  return importCatalog(files.flat(), policy, { signal, onProgress, transcribe, twins });
}
