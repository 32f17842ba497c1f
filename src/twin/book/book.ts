import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { basename, join, parse, resolve } from 'node:path';
import { groupBy } from '../../domain/group-by.ts';
import { InputError } from '../../domain/input-error.ts';
import { exists, readKept, writeWhole } from '../files.ts';
import { hashOf } from '../hash.ts';
import { pageMarkdown } from '../markdown.ts';
import { independenceOf, type ReaderName } from '../readers/reader.ts';
import type { Structure } from '../structure.ts';
import { bookMarkdown, pathsIn } from './folder.ts';
import { keyOfPage, readPages, type KeptPage, type PagesRun } from './pages.ts';
import { judgeBook, reportPage, type PageReport, type TwinReport } from './report.ts';

export interface BookRun extends Omit<PagesRun, 'pages' | 'pathOf'> {
  readonly out: string;
  readonly structure: Structure;
  readonly seed?: string | undefined;
  readonly sample?: number | undefined;
}

export const structureHash = (structure: Structure): string => hashOf(JSON.stringify(structure));

/** The folder `work` marks a twin. Without it, files under a twin's names are somebody's own. */
async function claimFolder(out: string): Promise<void> {
  const paths = pathsIn(out);
  if ((await stat(out).catch(() => undefined))?.isFile())
    throw new InputError('this is a file, and a twin needs a folder', { file: out });
  for (const path of (await exists(paths.work)) ? [] : [paths.book, paths.report, paths.pages])
    if (await exists(path))
      throw new InputError('this is not part of a twin, and would be overwritten; choose another folder', {
        file: path,
      });
  await mkdir(paths.work, { recursive: true });
  await writeFile(paths.unfinished, '');
}

async function removePagesAfter(last: number, out: string): Promise<void> {
  const { pages, work } = pathsIn(out);
  for (const name of await readdir(work)) {
    const page = Number(/^(\d+)\.json$/.exec(name)?.[1]);
    if (page > last) for (const path of [join(pages, `${page}.md`), join(work, name)]) await rm(path, { force: true });
  }
}

/** Reads what is left to read of a book, and writes its twin. Only one page's text is in memory for each worker. */
export async function twinBook(run: BookRun): Promise<TwinReport> {
  const { source, settings, structure, out } = run;
  const paths = pathsIn(out);
  const numbers = source.pageHashes.map((_, index) => index + 1);
  const late = structure.chapters.find(({ page }) => page > numbers.length);
  if (late)
    throw new InputError(
      `the chapter "${late.title}" starts on page ${late.page}, but the book ends on page ${numbers.length}`,
    );
  await claimFolder(out);
  const failures = await readPages({ ...run, pages: numbers, pathOf: paths.kept });

  const pages: PageReport[] = [];
  for (const page of numbers) {
    const kept = await readKept<KeptPage>(paths.kept(page));
    const undone = failures.has(page) ? 'failed' : 'pending';
    const status = kept?.key === keyOfPage(source, page, settings) ? 'done' : undone;
    pages.push(reportPage(page, status, kept, failures.get(page)));
    if (status === 'done' || !(await exists(paths.page(page))))
      await writeWhole(paths.page(page), kept ? pageMarkdown(kept.blocks) : '<!-- this page was not read -->\n');
  }
  await removePagesAfter(numbers.length, out);
  const pairs = groupBy(
    pages.flatMap(({ readers }) => (readers ? [readers as [ReaderName, ReaderName]] : [])),
    (pair) => pair.join(),
  );
  const report: TwinReport = {
    format: 1,
    title: structure.title ?? parse(resolve(source.name)).name,
    source: { name: basename(resolve(source.name)), sha256: source.hash, pages: numbers.length },
    language: settings.language.code,
    readers: [...pairs.values()].map(({ 0: pair, length }) => ({
      pair,
      pages: length,
      independence: independenceOf(...pair),
    })),
    model: settings.vision?.model ?? null,
    contract_hash: settings.contract.hash,
    structure_hash: structureHash(structure),
    ...judgeBook(pages, run.seed ?? source.hash.slice(0, 8), run.sample),
    pages,
  };
  await writeWhole(paths.book, bookMarkdown(out, report, structure));
  await writeWhole(paths.report, `${JSON.stringify(report, null, 1)}\n`);
  await rm(paths.unfinished, { force: true });
  return report;
}
