import { boxAround, connectedGroups, heightOf, middleX, sharedWidth, widthOf, type Box } from '../box.ts';
import type { Geometry, PreparedPage } from '../image/prepare.ts';
import type { Strip } from '../image/strips.ts';
import type { Language } from '../language.ts';
import type { PlacedRead } from '../readers/reader.ts';
import type { PlacedWord } from '../text.ts';

/** The patches of a line that are large enough to be letters. */
export function lettersOf(strip: Strip, { textHeight: unit, width, height }: Geometry): Box[] {
  return strip.marks.filter(
    (mark) =>
      heightOf(mark) >= 0.7 * unit &&
      widthOf(mark) >= 0.2 * unit &&
      // The scanner's shadow breaks into patches along the edge.
      Math.min(mark.left, mark.top, width - mark.right, height - mark.bottom) > unit / 2,
  );
}

/** The stretches of letters that lie under none of the boxes. */
export function unreadInk(letters: readonly Box[], read: readonly Box[], unit: number): Box[] {
  const unread = letters.filter((letter) => !read.some((box) => sharedWidth(box, letter) > -0.3 * unit));
  return connectedGroups(unread, (a, b) => sharedWidth(a, b) > -1.5 * unit).map(boxAround);
}

/** Puts the mark of an illegible word where each stretch falls among the words. */
export function markIllegible(
  words: readonly PlacedWord[],
  stretches: readonly Box[],
  language: Language,
): PlacedWord[] {
  const marked = [...words];
  for (const box of stretches) {
    const next = marked.findIndex((word) => middleX(word.box) > middleX(box) !== language.rightToLeft);
    marked.splice(next < 0 ? marked.length : next, 0, {
      text: language.illegibleMark,
      confidence: 0,
      box,
      doubt: 'illegible',
    });
  }
  return marked;
}

/** Below this confidence, a word is Tesseract's guess at a smudge. */
export const GUESS = 0.3;

/** One read, with marks for the lines that it only guessed at and the letters that it skipped. */
export function withUnreadInk(read: PlacedRead, { strips, geometry }: PreparedPage, language: Language): PlacedRead {
  const byStrip = strips.map((strip, index) => {
    const all = read.byStrip[index] ?? [];
    const words = all.some(({ confidence }) => confidence >= GUESS) ? all : [];
    const boxes = words.map(({ box }) => box);
    return markIllegible(words, unreadInk(lettersOf(strip, geometry), boxes, geometry.textHeight), language);
  });
  return { ...read, byStrip };
}
