import { readFileSync } from 'node:fs';
import wordListPath from 'word-list';

let words: ReadonlySet<string> | undefined;

/** The list has no names, so a word that it lacks is not wrong, only less likely. */
export function isEnglishWord(token: string): boolean {
  words ??= new Set(['a', 'i', ...readFileSync(wordListPath, 'utf8').split('\n')]);
  return words.has(token.toLowerCase());
}
