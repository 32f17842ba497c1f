import { readFile } from 'node:fs/promises';
import type { Prompt } from '../model/types.ts';
import { hashOf } from './hash.ts';
import type { Language } from './language.ts';
import type { Structure } from './structure.ts';

/** All that a vision model is told. */
export interface Contract {
  readonly page: Prompt;
  readonly crop: Prompt;
  readonly hash: string;
}

async function promptText(id: string): Promise<string> {
  const text = await readFile(new URL(`../../assets/prompts/${id}.md`, import.meta.url), 'utf8');
  return text.replaceAll('\r\n', '\n').trim();
}

/** The template, then the preset for the kind of book, then the book's own cases. */
export async function buildContract(language: Language, { kind, cases }: Structure): Promise<Contract> {
  const direction = language.rightToLeft ? 'right to left' : 'left to right';
  const rules = [
    `The book is in ${language.name}, and is read from ${direction}. The mark for an illegible word is ${language.illegibleMark}`,
    kind ? await promptText(`twin-preset-${kind}.1`) : '',
    cases.map(({ rule }) => `- ${rule}`).join('\n'),
  ].filter(Boolean);
  const prompt = async (id: string): Promise<Prompt> => ({ id, text: [await promptText(id), ...rules].join('\n\n') });
  const [page, crop] = [await prompt('twin-page.1'), await prompt('twin-crop.1')];
  return { page, crop, hash: hashOf(page.text + crop.text) };
}

export interface ProposedPreset {
  readonly name: string;
  readonly rule: string;
  readonly books: readonly string[];
}

/** The cases that two books share, by name or by wording. */
export function proposePresets(books: readonly { name: string; cases: Structure['cases'] }[]): ProposedPreset[] {
  const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
  const seen: { name: string; rule: string; books: string[] }[] = [];
  for (const book of books) {
    for (const { name, rule } of book.cases) {
      const same = seen.find((other) => plain(other.name) === plain(name) || plain(other.rule) === plain(rule));
      if (!same) seen.push({ name, rule, books: [book.name] });
      else if (!same.books.includes(book.name)) same.books.push(book.name);
    }
  }
  return seen.filter((preset) => preset.books.length >= 2);
}
