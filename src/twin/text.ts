import type { Box } from './box.ts';

/**
 * `disputed`: the reads differ. `faint`: they agree, but unsurely. `odd`: spelling, the ink or the word's column speaks
 * against it. `illegible`: ink that no read accounts for.
 */
export type Doubt = 'disputed' | 'faint' | 'odd' | 'illegible';

export interface Word {
  readonly text: string;
  /** From 0 to 1, in the reader's own opinion. */
  readonly confidence: number;
  /** A vision model gives none. */
  readonly box?: Box | undefined;
  readonly doubt?: Doubt | undefined;
  /** What other reads have in its place. */
  readonly others?: readonly string[] | undefined;
}

export interface PlacedWord extends Word {
  readonly box: Box;
}

export interface Line {
  readonly words: readonly Word[];
  readonly box?: Box | undefined;
}

export type Block =
  | { readonly kind: 'heading'; readonly level: number; readonly lines: readonly Line[] }
  | { readonly kind: 'paragraph' | 'caption'; readonly lines: readonly Line[] }
  /** Its lines are the labels printed in it. */
  | { readonly kind: 'figure'; readonly lines: readonly Line[]; readonly box?: Box | undefined }
  /** Each cell is one line. Cells stand in the order of reading, so right to left in Arabic. */
  | { readonly kind: 'table'; readonly rows: readonly (readonly Line[])[] };

export const linesOf = (block: Block): readonly Line[] => (block.kind === 'table' ? block.rows.flat() : block.lines);
export const wordsOf = (blocks: readonly Block[]): Word[] => blocks.flatMap(linesOf).flatMap((line) => line.words);
export const textOf = (words: readonly Word[]): string => words.map((word) => word.text).join(' ');

/** Visits the lines in the order of reading. */
export function mapLines(blocks: readonly Block[], change: (line: Line) => Line): Block[] {
  return blocks.map((block) =>
    block.kind === 'table'
      ? { ...block, rows: block.rows.map((row) => row.map(change)) }
      : { ...block, lines: block.lines.map(change) },
  );
}

/** The words, with the halves of one that is broken over two lines together. */
export function wholeWordsOf(blocks: readonly Block[]): Word[][] {
  return blocks.flatMap((block) => {
    const wholes: Word[][] = [];
    for (const line of linesOf(block)) {
      line.words.forEach((word, index) => {
        const last = wholes.at(-1);
        const broken = index === 0 && /\p{L}-$/u.test(last?.at(-1)?.text ?? '') && /^\p{Ll}/u.test(word.text);
        if (broken && (block.kind === 'paragraph' || block.kind === 'caption')) last?.push(word);
        else wholes.push([word]);
      });
    }
    return wholes;
  });
}
