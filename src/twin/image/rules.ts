import { heightOf, widthOf, type Box } from '../box.ts';
import { findBlobs } from './blobs.ts';
import { WHITE, type Raster } from './raster.ts';

/** The printed lines of tables, frames and underlinings. */
export interface Rules {
  readonly horizontal: readonly Box[];
  readonly vertical: readonly Box[];
}

/** The shortest rule, in text heights. Arabic stretches its joins, so a level one must be the longer. */
const SHORTEST = { horizontal: 7, vertical: 3.5 };
const LONGEST_BREAK = 2;
const LONGEST_WORD = 20;

/** Black wherever ink runs on for `shortest` pixels in the direction. */
function longRuns(raster: Raster, threshold: number, direction: keyof Rules, shortest: number): Raster {
  const { width, height, pixels } = raster;
  const [lines, length, across, along] =
    direction === 'horizontal' ? [height, width, width, 1] : [width, height, 1, width];
  const mask = new Uint8Array(pixels.length).fill(WHITE);
  for (let line = 0; line < lines; line++) {
    let [start, last, inked] = [0, -Infinity, 0];
    for (let step = 0; step <= length + LONGEST_BREAK; step++) {
      if (step < length && (pixels[line * across + step * along] ?? 0) < threshold) {
        if (inked++ === 0) start = step;
        last = step;
      } else if (inked > 0 && step - last > LONGEST_BREAK) {
        // The serifs of a word line up too, but with many more breaks.
        if (last - start >= shortest && inked >= 0.96 * (last - start))
          for (let at = start; at <= last; at++) mask[line * across + at * along] = 0;
        inked = 0;
      }
    }
  }
  return { width, height, pixels: mask };
}

/** Finds the rules and whitens them in place, since Tesseract drops the words that a rule comes near. */
export function liftRules(raster: Raster, threshold: number, textHeight: number): Rules {
  const { width, pixels } = raster;
  // A thin rule is paler than the strokes of letters.
  const pale = Math.min(215, threshold + 30);
  const masks = {
    horizontal: longRuns(raster, pale, 'horizontal', SHORTEST.horizontal * textHeight),
    vertical: longRuns(raster, pale, 'vertical', SHORTEST.vertical * textHeight),
  };
  // Blurred bold letters run together along their feet and shoulders. A rule has paper beside it, even under a word.
  const inkedShare = ({ left, right }: Box, y: number): number =>
    pixels.subarray(y * width + left, y * width + right).filter((level) => level < pale).length / (right - left);
  const isInLetters = (run: Box): boolean =>
    widthOf(run) < LONGEST_WORD * textHeight &&
    Math.max(inkedShare(run, run.top - 2), inkedShare(run, run.bottom + 1)) > 0.6;
  const lift = (direction: keyof Rules): Box[] => {
    const [lengthOf, across] = direction === 'horizontal' ? [widthOf, width] : [heightOf, 1];
    const rules = findBlobs(masks[direction], 128).filter(
      (blob) => blob.ink / lengthOf(blob) < 0.5 * textHeight && (direction === 'vertical' || !isInLetters(blob)),
    );
    for (const rule of rules) {
      for (let y = rule.top; y < rule.bottom; y++) {
        for (let at = y * width + rule.left; at < y * width + rule.right; at++)
          if (masks[direction].pixels[at] === 0) pixels[at - across] = pixels[at] = pixels[at + across] = WHITE;
      }
    }
    return rules.map(({ left, top, right, bottom }) => ({ left, top, right, bottom }));
  };
  return { horizontal: lift('horizontal'), vertical: lift('vertical') };
}
