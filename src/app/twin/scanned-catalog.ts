import { join } from 'node:path';
import pLimit from 'p-limit';
import { InputError } from '../../domain/input-error.ts';
import type { Scan, TextPage } from '../../import/catalogs/pages/page.ts';
import type { InputFile } from '../../import/input-file.ts';
import { isDatabaseUrl } from '../../store/place.ts';
import { pathsIn } from '../../twin/book/folder.ts';
import { keyOfPage, readPages, USUAL_WORKERS, type KeptPage } from '../../twin/book/pages.ts';
import type { TwinReport } from '../../twin/book/report.ts';
import { cropOfQuote } from '../../twin/crop.ts';
import { exists, readKept } from '../../twin/files.ts';
import { openScan, type ScanSource } from '../../twin/source.ts';
import { NO_STRUCTURE } from '../../twin/structure.ts';
import { cacheFolder, type ModelOptions } from '../model-session.ts';
import { pageSettings, withFileFaults, workersOf } from './settings.ts';
import { textPageOf } from './text-page.ts';
import { withTornEntriesMarked } from './torn-entries.ts';

/** What reading one page gave. It is plain JSON, so a job may store it. */
export type ScanPage = { readonly twin: KeptPage } | { readonly failure: string };

type ScanPageOptions = Pick<ModelOptions, 'signal' | 'onProgress' | 'workspace' | 'env'>;

export interface ScanCatalogOptions extends ScanPageOptions {
  /** Reads the pages of a scan elsewhere, such as in one job each that calls `readScanPage`. */
  readonly readScanPages?: ((file: InputFile, pages: readonly number[]) => Promise<readonly ScanPage[]>) | undefined;
}

async function withScan<T>(file: InputFile, use: (source: ScanSource) => Promise<T>): Promise<T> {
  const source = await openScan(file);
  return withFileFaults(() => use(source)).finally(() => source.close());
}

/** Pages are kept in the workspace, or else the user's cache folder, so a second check reads none again. */
async function readKeeping(
  source: ScanSource,
  pages: readonly number[],
  options: ScanPageOptions,
): Promise<(page: number) => Promise<ScanPage>> {
  // A catalog is read by OCR alone: the model that reads its prose need not see images, and is sent none unasked.
  const settings = await pageSettings({}, NO_STRUCTURE);
  const { workspace, env = process.env } = options;
  const folder = join(workspace === undefined || isDatabaseUrl(workspace) ? cacheFolder(env) : workspace, 'scans');
  const pathOf = (_: number, key: string): string => join(folder, `${key}.json`);
  const failures = await readPages({
    ...options,
    source,
    settings,
    pages,
    pathOf,
    workers: workersOf({ env: options.env }),
  });
  return async (page) => {
    const twin = await readKept<KeptPage>(pathOf(page, keyOfPage(source, page, settings)));
    return twin ? { twin } : { failure: failures.get(page) ?? 'the page was not read' };
  };
}

/** Reads one page of a scanned catalog, counted from 1. It needs no other page, so it can be a job of its own. */
export function readScanPage(file: InputFile, page: number, options: ScanPageOptions = {}): Promise<ScanPage> {
  return withScan(file, async (source) => (await readKeeping(source, [page], options))(page));
}

/** A PNG of the printed lines that a quote from this page was read from. `known` saves reading the page again. */
export function cropOfScan(
  file: InputFile,
  page: number,
  quote: string,
  options: ScanPageOptions & { readonly known?: ScanPage | undefined } = {},
): Promise<Uint8Array | undefined> {
  return withScan(file, async (source) => {
    if (!source.pageHashes[page - 1]) return undefined;
    const read = options.known ?? (await (await readKeeping(source, [page], options))(page));
    return 'twin' in read ? cropOfQuote((await source.load(page)).image, read.twin, quote) : undefined;
  });
}

function asText(read: ScanPage | undefined, file: string, page: number): TextPage {
  if (read && 'twin' in read) return textPageOf(read.twin, file, page);
  return { file, page, lines: [], failure: read?.failure ?? 'the page was not read' };
}

function transcribeFile(
  file: InputFile,
  wanted: readonly number[] | undefined,
  options: ScanCatalogOptions,
): Promise<TextPage[]> {
  return withScan(file, async (source) => {
    const pages = wanted ?? source.pageHashes.map((_, index) => index + 1);
    const elsewhere = await options.readScanPages?.(file, pages);
    if (elsewhere) return pages.map((page, index) => asText(elsewhere[index], file.name, page));
    const kept = await readKeeping(source, pages, options);
    const texts: TextPage[] = [];
    for (const page of pages) texts.push(asText(await kept(page), file.name, page));
    return texts;
  });
}

export async function transcribe(scan: Scan, options: ScanCatalogOptions): Promise<TextPage[]> {
  if (scan.kind === 'pdf') return withTornEntriesMarked(await transcribeFile(scan.file, scan.pages, options));
  const { compare } = new Intl.Collator('en', { numeric: true });
  const files = scan.files.toSorted((a, b) => compare(a.name, b.name));
  let done = 0;
  const pages = await pLimit(workersOf({ env: options.env }) ?? USUAL_WORKERS).map(files, async (file) => {
    const texts = await transcribeFile(file, undefined, { ...options, onProgress: undefined });
    options.onProgress?.({ step: 'Reading scanned pages', done: ++done, total: files.length });
    return texts;
  });
  return withTornEntriesMarked(pages.flat());
}

const UNFINISHED =
  'this twin is unfinished; if its run has stopped, resume it with the same `catalint twin` command, which reads only the pages that are left';

/** The pages of a twin, with their doubts, which its Markdown alone would lose. */
export async function pagesOfTwin(folder: string): Promise<TextPage[]> {
  const paths = pathsIn(folder);
  const report = await readKept<Partial<TwinReport>>(paths.report);
  // Its pages may be those of two scans, and the courses on those that are left would seem to be missing.
  if (report?.status === 'UNFINISHED' || (await exists(paths.unfinished)))
    throw new InputError(UNFINISHED, { file: folder });
  if (report?.format !== 1 || !report.pages)
    throw new InputError('this is damaged, or from a later catalint; run `catalint twin` again', {
      file: paths.report,
    });
  const pages: TextPage[] = [];
  for (const { page, status, error } of report.pages) {
    const twin = status === 'done' ? await readKept<KeptPage>(paths.kept(page)) : undefined;
    if (status === 'done' && !twin)
      throw new InputError('this part of the twin is missing; run `catalint twin` again', { file: paths.kept(page) });
    pages.push(asText(twin ? { twin } : { failure: error ?? 'the page was not read' }, folder, page));
  }
  return withTornEntriesMarked(pages);
}
