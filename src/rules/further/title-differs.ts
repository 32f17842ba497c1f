import { listOf } from '../../domain/wording.ts';
import { shortens } from '../lookup/titles.ts';
import { isOnRequest, isTopicsEntry } from '../lookup/topics.ts';
import { notChecked, PASS, type Rule } from '../rule.ts';

const VARIES = /\b(?:topics?|seminars?|colloquium|workshop|studio|studies in|selected|special)\b/i;
const STEM = 5;
const SHORTEST_WORD = 4;

/** Abbreviations, inflections and words run together are all one word. */
function isAkin(a: string, b: string): boolean {
  return shortens(a, b) || shortens(b, a) || a.slice(0, STEM) === b.slice(0, STEM) || a.includes(b) || b.includes(a);
}

/** The whole words of one title that nothing in the other accounts for. */
function strangersIn(words: readonly string[], others: readonly string[]): string[] {
  return words.filter(
    (word) => !others.some((other) => (other.length > 1 || word.startsWith(other)) && isAkin(word, other)),
  );
}

export const titleDiffers: Rule = {
  id: 'F-5',
  sharedBy: (section) => section.title,
  check({ section: { title }, entry }, context) {
    if (title === entry.title) return PASS;
    if (title === '' || entry.title === '') return notChecked('one side has no title');
    const [scheduled, cataloged] = [context.wordsOfTitle(title), context.wordsOfTitle(entry.title)];
    const fresh = strangersIn(scheduled, cataloged);
    if (fresh.length === 0) return PASS;
    if (isTopicsEntry(entry) || isOnRequest(entry) || VARIES.test(entry.title) || entry.otherCodes.length > 0)
      return PASS;
    const lost = strangersIn(cataloged, scheduled).filter((word) => word.length >= SHORTEST_WORD);
    // Only a word that the catalog itself uses is surely a word, and not an abbreviation or initials.
    const substitutes = fresh.filter((word) => word.length >= SHORTEST_WORD && context.isTitleWord(word));
    if (lost.length === 0 || substitutes.length === 0) return PASS;
    const quoted = (words: readonly string[]): string => listOf(words.map((word) => `"${word}"`));
    return {
      kind: 'finding',
      message: `Titled "${title}", where the catalog has "${entry.title}": ${quoted(substitutes)} in place of ${quoted(lost)}.`,
      compared: { catalog: cataloged.join(' '), schedule: scheduled.join(' ') },
      catalog: entry.heading,
    };
  },
};
