import { isNumeral, tokensIn, type Language } from '../language.ts';
import { holdsRun, hunksBetween } from '../sequence.ts';
import { linesOf, textOf, wordsOf, type Block } from '../text.ts';
import { labelsOf, structureOf } from '../verify/compare.ts';
import type { BenchCase } from './manifest.ts';
import { rightmostCell } from './score.ts';

const MOST_LINES = 3;
const MOST_ITEMS = 10;

/** Asserts what two reads agree on, and notes where they differ, for somebody to check against the page. */
export function proposeCase(
  page: number,
  [first = [], second = []]: readonly (readonly Block[])[],
  language: Language,
): BenchCase {
  const [a, b] = [tokensIn(wordsOf(first)), tokensIn(wordsOf(second))];
  const inBoth = (own: readonly string[], other: readonly string[]): string[] =>
    [...new Set(own)].filter((token) => other.includes(token)).slice(0, MOST_ITEMS);
  const lines = first
    .flatMap(linesOf)
    .filter(({ words }) => tokensIn(words).length >= 4 && holdsRun(b, tokensIn(words)));
  const step = Math.ceil(lines.length / MOST_LINES);
  const disputes = hunksBetween(a, b).map(
    (hunk) => `"${a.slice(...hunk.first).join(' ')}" or "${b.slice(...hunk.second).join(' ')}"`,
  );
  const tables = first
    .filter((block) => block.kind === 'table')
    .map(({ rows }) => {
      return {
        rows: rows.length,
        columns: rows[0]?.length ?? 0,
        rightmost: textOf(rightmostCell(rows, language)?.words ?? []),
      };
    });
  const agreeOn = (kind: string): boolean =>
    new Set(
      [first, second].map((read) =>
        structureOf(read)
          .filter((part) => part.startsWith(kind))
          .join(),
      ),
    ).size === 1;
  return {
    page,
    status: 'proposed',
    ...(disputes.length > 0 && { note: `The reads differ: ${disputes.slice(0, MOST_ITEMS).join('; ')}` }),
    must_contain: lines.filter((_, index) => index % step === 0).map(({ words }) => textOf(words)),
    numerals: inBoth(a.filter(isNumeral), b),
    labels: inBoth(labelsOf(first), labelsOf(second)),
    ...(agreeOn('table') && (tables.length > 0 ? { tables } : { no_table: true })),
    ...(agreeOn('figure') && { figures: first.filter(({ kind }) => kind === 'figure').length }),
  };
}
