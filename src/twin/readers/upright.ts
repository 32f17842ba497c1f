import { sum, widthOf } from '../box.ts';
import { preparePage, type PreparedPage } from '../image/prepare.ts';
import { WHITE, type Raster } from '../image/raster.ts';
import { tokensOf, type Language } from '../language.ts';
import { readStrip, VIEWS } from './ocr-readers.ts';
import type { Ocr } from './tesseract.ts';

const LINES_TRIED = 4;
const ENOUGH_LETTERS = 20;

/** How many letters of the longest lines are read surely, and how many are read at all. */
async function tryLines(ocr: Ocr, page: PreparedPage, language: Language): Promise<{ sure: number; all: number }> {
  const letters = { sure: 0, all: 0 };
  for (const strip of page.strips.toSorted((a, b) => widthOf(b) - widthOf(a)).slice(0, LINES_TRIED)) {
    for (const word of await readStrip(ocr, page, strip, VIEWS[language.code].first, language)) {
      const length = sum(tokensOf(word.text).map((token) => token.length));
      letters.all += length;
      if (word.confidence >= 0.75 && length >= 3) letters.sure += length;
    }
  }
  return letters;
}

/** A mostly dark page may be a negative, as microfilm gives. */
function negativeOf(page: Raster): Raster | undefined {
  const dark = page.pixels.reduce((total, level) => total + Number(level < WHITE / 2), 0);
  return dark > page.pixels.length / 2 ? { ...page, pixels: page.pixels.map((level) => WHITE - level) } : undefined;
}

/** Prepares the page as it lies or, where that reads badly, inverted or under the quarter turn that reads clearly better. */
export async function prepareUpright(scanned: Raster, ocr: Ocr, language: Language): Promise<PreparedPage> {
  const asScanned = await preparePage(scanned);
  const plain = await tryLines(ocr, asScanned, language);
  if (plain.sure >= Math.max(ENOUGH_LETTERS, 0.4 * plain.all)) return asScanned;
  const negative = negativeOf(scanned);
  const turns = asScanned.strips.length < 2 ? [] : [180, 90, 270];
  for (const turn of negative ? [0, ...turns] : turns) {
    const turned = await preparePage(negative && turn === 0 ? negative : scanned, turn).catch(() => undefined);
    if (!turned) continue;
    const { sure, all } = await tryLines(ocr, turned, language);
    if (sure >= Math.max(ENOUGH_LETTERS, 0.4 * all, 2 * plain.sure)) return turned;
  }
  return asScanned;
}
