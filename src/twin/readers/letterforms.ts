import { heightOf, middleX, widthOf, type Box } from '../box.ts';
import type { Strip } from '../image/strips.ts';
import type { PlacedWord } from '../text.ts';

function marksUnder({ box }: PlacedWord, strip: Strip): Box[] {
  return strip.marks
    .filter((mark) => middleX(mark) >= box.left && middleX(mark) <= box.right)
    .sort((a, b) => a.left - b.left);
}

/** Small capitals are lower-case letters. Tesseract gives them as capitals, or as a jumble of both. */
export function withSmallCapitals(word: PlacedWord, strip: Strip): PlacedWord {
  if (!/^\P{L}*\p{Lu}\p{L}*\p{Lu}/u.test(word.text) || /\d/.test(word.text)) return word;
  const [first, ...rest] = marksUnder(word, strip).filter((mark) => heightOf(mark) > 0.55 * strip.size);
  if (!first || rest.length < 2 || !/^\p{L}/u.test(word.text)) return word;
  const drop = 0.14 * heightOf(first);
  const small = rest.filter((mark) => mark.top - first.top > drop && mark.bottom - first.bottom < 2.5 * drop);
  return small.length >= 0.8 * rest.length
    ? { ...word, text: word.text.charAt(0) + word.text.slice(1).toLowerCase() }
    : word;
}

/** True where a number has a point on the baseline, or a gap wide enough for one, that its reading lacks: 3.0 as 30. */
export function hidesPoint(word: PlacedWord, strip: Strip): boolean {
  if (!/^\D?\d{2,}\W{0,2}$/.test(word.text)) return false;
  const marks = marksUnder(word, strip);
  const figures = marks.filter((mark) => heightOf(mark) > 0.55 * strip.size);
  return figures.slice(1).some((after, index) => {
    const before = figures[index] ?? after;
    const isPoint = (mark: Box): boolean =>
      heightOf(mark) < 0.35 * strip.size &&
      middleX(mark) > before.right &&
      middleX(mark) < after.left &&
      Math.abs(mark.bottom - before.bottom) < 0.25 * strip.size;
    // A 1 is narrow, and leaves a gap of its own.
    const slack = [before, after].filter((figure) => widthOf(figure) < 0.45 * heightOf(figure)).length;
    return marks.some(isPoint) || after.left - before.right > (0.33 + 0.17 * slack) * strip.size;
  });
}
