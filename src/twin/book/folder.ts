import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { escapeMarkdown } from '../markdown.ts';
import type { Structure } from '../structure.ts';
import type { TwinReport } from './report.ts';

/** The files of a twin. */
export const pathsIn = (folder: string) => ({
  book: join(folder, 'twin.md'),
  report: join(folder, 'verify.json'),
  pages: join(folder, 'pages'),
  work: join(folder, 'work'),
  /** There from the start of a run to its end, so it tells of one that was killed. */
  unfinished: join(folder, 'work', 'unfinished'),
  page: (page: number) => join(folder, 'pages', `${page}.md`),
  kept: (page: number) => join(folder, 'work', `${page}.json`),
});

const oneLine = (text: string): string => escapeMarkdown(text.replace(/\s+/g, ' ').trim());

/** twin.md, a page at a time, from the files of its pages. */
export async function* bookMarkdown(
  folder: string,
  report: TwinReport,
  { chapters }: Structure,
): AsyncGenerator<string> {
  const frontMatter = {
    title: report.title,
    language: report.language,
    source: report.source.name,
    source_sha256: report.source.sha256,
    pages: report.source.pages,
    readers: report.readers.map(({ pair }) => pair.join(' + ')),
    model: report.model,
    contract_hash: report.contract_hash,
    agreement: report.sample.agreement,
    grade: report.grade,
    risky_agreement: report.risky_sample.agreement,
    suspects: report.pages.reduce((total, page) => total + page.suspects.length, 0),
    status: report.status,
  };
  yield `---\n${stringify(frontMatter, { lineWidth: 0 })}---\n\n# ${oneLine(report.title)}\n`;
  for (const { page, suspects } of report.pages) {
    for (const chapter of chapters) if (chapter.page === page) yield `\n## ${oneLine(chapter.title)}\n`;
    yield `\n<!-- page ${page} -->\n\n${await readFile(pathsIn(folder).page(page), 'utf8')}`;
    const doubted = suspects.map(({ text }) => text.replace(/[\n<>]/g, '')).join(' · ');
    if (doubted) yield `\n<!-- in doubt: ${doubted} -->\n`;
  }
}
