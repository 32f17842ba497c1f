import { sum } from '../box.ts';
import { isNumeral, tokensIn, type Language } from '../language.ts';
import { hunksBetween, without } from '../sequence.ts';
import { textOf, wordsOf, type Block } from '../text.ts';

export const PAGE_CLASSES = [
  'structure',
  'omission',
  'numeric',
  'latin',
  'illegible',
  'ordering',
  'wording',
  'clean',
] as const;
export type PageClass = (typeof PAGE_CLASSES)[number];
export type Repair = 'reread' | 'adjudicate' | 'leave';

export const REPAIRS: Record<PageClass, Repair> = {
  structure: 'reread',
  omission: 'reread',
  numeric: 'adjudicate',
  latin: 'adjudicate',
  illegible: 'adjudicate',
  ordering: 'adjudicate',
  wording: 'leave',
  clean: 'leave',
};

/** Each from 0 to 1: twice what the reads share, over what both hold. */
export type Agreement = Record<'sequence' | 'bag' | 'numerals' | 'latin' | 'labels' | 'structure', number>;

export interface Comparison {
  readonly class: PageClass;
  readonly agreement: Agreement;
  /** The mean of the two reads' counts: the page's weight in a sample. */
  readonly words: number;
}

const OMITTED_WORDS = 6;
/** Fewer words out of place are a common word that was misread here and there. */
const MOVED_WORDS = 3;

function shared(a: readonly string[], b: readonly string[]): number {
  return a.length + b.length === 0 ? 1 : (2 * (a.length - without(a, b).length)) / (a.length + b.length);
}

export function structureOf(blocks: readonly Block[]): string[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'table') return `table ${block.rows.length}x${block.rows[0]?.length ?? 0}`;
    return block.kind === 'paragraph' ? [] : block.kind;
  });
}

export const labelsOf = (blocks: readonly Block[]): string[] =>
  tokensIn(wordsOf(blocks.filter((block) => block.kind === 'figure')));

export function compareReads(first: readonly Block[], second: readonly Block[], language: Language): Comparison {
  const legible = (blocks: readonly Block[]): string[] =>
    tokensIn(wordsOf(blocks).filter((word) => word.doubt !== 'illegible'));
  const [a, b] = [legible(first), legible(second)];
  const hunks = hunksBetween(a, b);
  const inOrder = a.length - sum(hunks.map(({ first: [from, to] }) => to - from));
  const isLatin = (token: string): boolean => /\p{Script=Latin}/u.test(token) && !isNumeral(token);
  const agreement = {
    sequence: a.length + b.length === 0 ? 1 : (2 * inOrder) / (a.length + b.length),
    bag: shared(a, b),
    numerals: shared(a.filter(isNumeral), b.filter(isNumeral)),
    latin: shared(a.filter(isLatin), b.filter(isLatin)),
    labels: shared(labelsOf(first), labelsOf(second)),
    structure: shared(structureOf(first), structureOf(second)),
  };
  const [onlyInA, onlyInB] = [without(a, b), without(b, a)];
  // Words that stand elsewhere in the other read were moved, not omitted.
  const omits = (own: readonly string[], facing: readonly string[], unmatched: readonly string[]): boolean =>
    own.length - without(own, unmatched).length - facing.length >= OMITTED_WORDS;
  const applies: Record<PageClass, boolean> = {
    structure: agreement.structure < 1,
    omission:
      Math.abs(a.length - b.length) >= OMITTED_WORDS ||
      hunks.some((hunk) => {
        const [inA, inB] = [a.slice(...hunk.first), b.slice(...hunk.second)];
        return omits(inA, inB, onlyInA) || omits(inB, inA, onlyInB);
      }),
    numeric: agreement.numerals < 1,
    latin: agreement.latin < 1 || agreement.labels < 1,
    illegible: textOf(wordsOf([...first, ...second])).includes(language.illegibleMark),
    ordering: a.length - onlyInA.length - inOrder >= (agreement.bag === 1 ? 1 : MOVED_WORDS),
    wording: agreement.sequence < 1,
    clean: true,
  };
  return { class: PAGE_CLASSES.find((name) => applies[name]) ?? 'clean', agreement, words: (a.length + b.length) / 2 };
}
