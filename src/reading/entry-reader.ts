import type { Entry } from '../domain/catalog.ts';
import { memo } from '../domain/memo.ts';
import type { ProseSettings } from '../domain/prose-settings.ts';
import type { ReadingsOf } from '../domain/readings.ts';
import { readEntry } from './grammar/read-entry.ts';
import { numberingOf } from './grammar/text/numbering.ts';
import { wordingMemory } from './grammar/wordings.ts';

/** Reads the entries of one catalog with the grammar, each once, when it is first asked for. */
export function createEntryReader(entries: readonly Entry[], settings: ProseSettings): ReadingsOf {
  const numbering = numberingOf(entries);
  const wordings = wordingMemory();
  return memo((entry: Entry) => readEntry({ entry, numbering, settings }, wordings));
}
