import { boxAround, sum, type Box } from '../box.ts';
import { isNumeral, tokensIn, tokensOf } from '../language.ts';
import { align, holdsRun, hunksBetween, type Hunk } from '../sequence.ts';
import { mapLines, textOf, wordsOf, type Block, type Word } from '../text.ts';
import { GUESS } from './ink.ts';

export interface FlowingRepair {
  /** A model's read, which keeps its structure. */
  readonly first: readonly Block[];
  readonly second: readonly Block[];
  /** A read whose words have boxes, to find where the others lie. */
  readonly locator: readonly Block[];
  /** A third read of the lines in a box. Without it, disputes are left. */
  readonly readCrop: ((box: Box) => Promise<Word[]>) | undefined;
}

/** Past this a page is better scanned again. Its further disputes stay suspects. */
const MOST_CROPS = 30;
/** A run this long, found elsewhere in the other read, was only put in another order. */
const MOVED_RUN = 3;
const SURE = 0.85;

const keyOf = (word: Word): string => tokensOf(word.text).join(' ');
const compared = (blocks: readonly Block[]): Word[] => wordsOf(blocks).filter((word) => keyOf(word) !== '');

/** Settles the spans in which a model's read differs from another. Says how many crops were read. */
export async function settleSpans(repair: FlowingRepair): Promise<{ blocks: Block[]; crops: number }> {
  const [a, b, placed] = [compared(repair.first), compared(repair.second), compared(repair.locator)];
  const [keysA, keysB] = [a.map(keyOf), b.map(keyOf)];
  const boxes = [...align(keysA, placed.map(keyOf), true)].map((partner) => placed[partner]?.box);
  const outcomes = new Map(a.map((word, index): [Word, Word[]] => [word, [{ ...word, box: boxes[index] }]]));
  const opening: Word[] = [];
  let crops = 0;

  async function settle({ first: [from, to], second }: Hunk): Promise<Word[] | undefined> {
    const moved = (run: readonly string[], keys: readonly string[]): boolean =>
      run.length >= MOVED_RUN && holdsRun(keys, run);
    const ownMoved = moved(keysA.slice(from, to), keysB);
    const kept = a.slice(from, to).flatMap((word) => outcomes.get(word) ?? []);
    const own = ownMoved ? [] : kept;
    const other = moved(keysB.slice(...second), keysA) ? [] : b.slice(...second);
    // The same letters with other spaces between them are no dispute, unless they are figures.
    const letters = (words: readonly Word[]): string =>
      tokensIn(words)
        .map((token) => (isNumeral(token) ? ` ${token} ` : token))
        .join('');
    if (letters(own) === letters(other)) return undefined;
    const instead = (words: readonly Word[]): Word[] => (ownMoved ? [...kept, ...words] : [...words]);
    const doubted = (words: readonly Word[], rival: readonly Word[]): Word[] =>
      instead(words.map((word) => ({ ...word, doubt: word.doubt ?? 'disputed', others: [textOf(rival)] })));

    const near = [...boxes.slice(Math.max(0, from - 1), to + 1), ...other.map((word) => word.box)].flatMap(
      (box) => box ?? [],
    );
    if (repair.readCrop && near.length > 0 && crops < MOST_CROPS) {
      crops++;
      const third = tokensIn(await repair.readCrop(boxAround(near)));
      const [before, after] = [a.slice(Math.max(0, from - 1), from), a.slice(to, to + 1)];
      const backs = (words: readonly Word[]): boolean => holdsRun(third, tokensIn([...before, ...words, ...after]));
      const [backsOwn, backsOther] = [backs(own), backs(other)];
      if (backsOther && !backsOwn) return instead(other);
      // A model that repeats itself does not outvote a figure that another engine is sure of.
      const contested = other.some((word) => word.box && word.confidence >= SURE && isNumeral(word.text));
      // Nor does its silence account for ink.
      const unread = own.length === 0 && other.some((word) => word.doubt === 'illegible');
      if (backsOwn && !backsOther && !contested && !unread) return undefined;
    }
    if (own.length > 0) return doubted(own, other);
    return sum(other.map((word) => word.confidence)) >= GUESS * other.length || other.some((word) => word.doubt)
      ? doubted(other, own)
      : undefined;
  }

  for (const hunk of hunksBetween(keysA, keysB)) {
    const settled = await settle(hunk);
    if (!settled) continue;
    const [from, to] = hunk.first;
    const disputed = a.slice(from, to);
    // Word for word where the counts agree, so that each stays on its line and in its cell.
    disputed.forEach((word, index) =>
      outcomes.set(word, settled.slice(index, index === to - from - 1 ? undefined : index + 1)),
    );
    const previous = a[from - 1];
    if (disputed.length === 0) ((previous && outcomes.get(previous)) ?? opening).push(...settled);
  }
  const blocks = mapLines(repair.first, ({ words: read }) => {
    const words = read.flatMap((word) => outcomes.get(word) ?? word);
    const known = words.flatMap((word) => word.box ?? []);
    return { words, box: known.length > 0 ? boxAround(known) : undefined };
  });
  return {
    blocks: opening.length > 0 ? [{ kind: 'paragraph', lines: [{ words: opening }] }, ...blocks] : blocks,
    crops,
  };
}
