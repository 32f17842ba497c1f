import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import type { RunControls } from '../../domain/progress.ts';
import { readKept, writeWhole } from '../files.ts';
import { hashOf } from '../hash.ts';
import { twinOfPage, type PageSettings, type PageTwin, type Remember } from '../page.ts';
import type { Read } from '../readers/reader.ts';
import { createOcr, type Ocr } from '../readers/tesseract.ts';
import type { ScanSource } from '../source.ts';

/** Raise it when pages would be read differently, so that they are read again. */
const METHOD = 2;
/** One for each core. The images are prepared on one thread, which cannot keep more than a dozen others busy. */
export const USUAL_WORKERS = Math.min(12, availableParallelism());

/** A page's twin as it is kept, with the key of all that went into it. */
export interface KeptPage extends PageTwin {
  readonly key: string;
}

export interface PagesRun extends RunControls {
  readonly source: ScanSource;
  readonly settings: PageSettings;
  readonly pages: readonly number[];
  /** The file that keeps a page. */
  readonly pathOf: (page: number, key: string) => string;
  /** How many pages are read at once. The default is one for each core. */
  readonly workers?: number | undefined;
  /** Asked before each page that needs reading. False leaves it for a later run. */
  readonly mayRead?: (() => Promise<boolean>) | undefined;
}

export function keyOfPage(
  source: ScanSource,
  page: number,
  { language, readers, vision, contract }: PageSettings,
): string {
  const model = vision && [vision.model, contract.hash];
  return hashOf(JSON.stringify([METHOD, source.pageHashes[page - 1], language.code, readers, model]));
}

/** Each read is kept as soon as it is made, so a page that was cut short goes on where it stopped. */
async function readPage(
  { source, settings }: PagesRun,
  page: number,
  key: string,
  path: string,
  ocr: Ocr,
): Promise<void> {
  const checkpoint = path.replace(/\.json$/, '.reads.json');
  const earlier = await readKept<{ key: string; reads: Record<string, Read> }>(checkpoint);
  const reads = earlier?.key === key ? earlier.reads : {};
  const remember: Remember = async <T extends Read>(name: string, read: () => Promise<T>) => {
    if (!reads[name]) {
      reads[name] = await read();
      await writeWhole(checkpoint, JSON.stringify({ key, reads }));
    }
    return reads[name] as T;
  };
  const twin = await twinOfPage(await source.load(page), settings, ocr, remember);
  await writeWhole(path, JSON.stringify({ key, ...twin } satisfies KeptPage));
  await rm(checkpoint, { force: true });
}

/** Reads the pages that are not yet kept. Gives the reason for each that failed, whose file stays as it was. */
export async function readPages(run: PagesRun): Promise<Map<number, string>> {
  const { source, settings, pages, signal } = run;
  const failures = new Map<number, string>();
  const waiting = pages.values();
  let done = 0;

  async function work(): Promise<void> {
    const engine = createOcr(settings.language.code);
    const ocr: Ocr = {
      close: () => engine.close(),
      recognize(image, segmentation) {
        signal?.throwIfAborted();
        return engine.recognize(image, segmentation);
      },
    };
    try {
      for (const page of waiting) {
        signal?.throwIfAborted();
        const key = keyOfPage(source, page, settings);
        const path = run.pathOf(page, key);
        if ((await readKept<KeptPage>(path))?.key !== key && ((await run.mayRead?.()) ?? true)) {
          await readPage(run, page, key, path, ocr).catch(async (error: unknown) => {
            // A full disk is no fault of the page.
            if (signal?.aborted || (error instanceof Error && 'syscall' in error)) throw error;
            failures.set(page, error instanceof Error ? error.message : String(error));
            await ocr.close();
          });
        }
        run.onProgress?.({ step: 'Reading scanned pages', done: ++done, total: pages.length });
      }
    } finally {
      await ocr.close();
    }
  }

  run.onProgress?.({ step: 'Reading scanned pages', done, total: pages.length });
  const workers = Math.min(pages.length, run.workers ?? USUAL_WORKERS);
  for (const result of await Promise.allSettled(Array.from({ length: workers }, work)))
    if (result.status === 'rejected') throw result.reason;
  return failures;
}
