import { median, quantile } from '../../domain/quantile.ts';
import {
  best,
  boxAround,
  connectedGroups,
  grow,
  heightOf,
  holdsMiddleOf,
  middleX,
  middleY,
  sharedHeight,
  sharedWidth,
  sum,
  widthOf,
  type Box,
} from '../box.ts';
import type { Blob } from './blobs.ts';

/** The ink of one printed line of one column or cell. Strips are the frame on which reads are laid side by side. */
export interface Strip extends Box {
  /** Where most of its letters lie, without ascenders, descenders and accents. */
  readonly band: Box;
  /** The height of its tall letters. */
  readonly size: number;
  /** The thickness of its strokes. */
  readonly weight: number;
  readonly marks: readonly Blob[];
}

interface Chain {
  readonly marks: Blob[];
  band: Box;
}

/** More words than any page holds: the rest is grain. */
const MOST_CHAINS = 6000;
/** In text heights. */
const WIDEST_SPACE = 3.5;
const NARROWEST_GUTTER = 0.9;
const LINES_BESIDE_GUTTER = 4;

const levelness = (a: Box, b: Box): number => sharedHeight(a, b) / Math.min(heightOf(a), heightOf(b));
const ratio = (a: Box, b: Box): number => Math.max(heightOf(a) / heightOf(b), heightOf(b) / heightOf(a));

function bandOf(marks: readonly Blob[]): Box {
  const { left, right } = boxAround(marks);
  const top = median(marks.map((mark) => mark.top));
  return { left, right, top, bottom: Math.max(top + 1, median(marks.map((mark) => mark.bottom))) };
}

function parted(a: Box, b: Box, rules: readonly Box[]): boolean {
  return rules.some((rule) => middleX(rule) >= a.right - 1 && middleX(rule) <= b.left + 1 && sharedHeight(rule, b) > 0);
}

/** From left to right, each letter joins the one chain that it best continues, so that touching lines stay apart. */
function chainLetters(letters: readonly Blob[], rules: readonly Box[], unit: number): Chain[] {
  const chains: Chain[] = [];
  let open: Chain[] = [];
  for (const letter of letters.toSorted((a, b) => a.left - b.left)) {
    open = open.filter(({ band }) => letter.left - band.right <= 0.8 * Math.max(unit, heightOf(band)));
    const fitting = open.filter(
      ({ band }) => levelness(band, letter) >= 0.5 && ratio(band, letter) <= 2.6 && !parted(band, letter, rules),
    );
    const chain = best(fitting, ({ band }) => sharedHeight(band, letter));
    if (chain) {
      chain.marks.push(letter);
      const right = Math.max(chain.band.right, letter.right);
      chain.band = { ...bandOf(chain.marks.slice(-7)), left: chain.band.left, right };
    } else {
      const started = { marks: [letter], band: letter };
      chains.push(started);
      open.push(started);
    }
  }
  return chains;
}

function countLines(words: readonly Box[]): number {
  const sorted = words.toSorted((a, b) => a.top - b.top);
  return sorted.filter((word, index) => word.top >= (sorted[index - 1]?.bottom ?? -Infinity)).length;
}

/** True where the space between two words runs on, up and down, between two columns. */
function isGutter(before: Box, after: Box, words: readonly Box[], unit: number): boolean {
  const width = NARROWEST_GUTTER * unit;
  // The number of a list item belongs to its line.
  const narrowest = widthOf(before) < 2.5 * unit ? 2 * unit : width + 0.2 * unit;
  if (after.left - before.right < narrowest) return false;
  const starts = [before.right + 0.2 * unit, (before.right + after.left - width) / 2, after.left - width - 0.2 * unit];
  return starts.some((left) => {
    const channel = { left, right: left + width, top: -Infinity, bottom: Infinity };
    for (const word of words) {
      if (sharedWidth(word, channel) <= 0) continue;
      if (middleY(word) < middleY(after)) channel.top = Math.max(channel.top, word.bottom);
      else channel.bottom = Math.min(channel.bottom, word.top);
    }
    const beside = words.filter((word) => sharedHeight(word, channel) > 0 && sharedWidth(word, channel) > -3 * unit);
    const sides = [beside.filter((word) => word.left < left), beside.filter((word) => word.left >= left)].map(
      countLines,
    );
    return Math.max(...sides) >= LINES_BESIDE_GUTTER && Math.min(...sides) >= 3;
  });
}

function joinWords(words: readonly Chain[], bands: readonly Box[], rules: readonly Box[], unit: number): Chain[] {
  const lines: Chain[] = [];
  for (const word of words) {
    const fitting = lines.filter(
      ({ band }) =>
        levelness(band, word.band) >= 0.5 &&
        ratio(band, word.band) <= 2.6 &&
        word.band.left - band.right <= WIDEST_SPACE * Math.max(unit, Math.min(heightOf(band), heightOf(word.band))),
    );
    const line = best(fitting, ({ band }) => band.right + widthOf(band) / 4);
    if (line && !parted(line.band, word.band, rules) && !isGutter(line.band, word.band, bands, unit)) {
      line.marks.push(...word.marks);
      const right = Math.max(line.band.right, word.band.right);
      line.band = { ...bandOf(line.marks.slice(-15)), left: line.band.left, right };
    } else lines.push({ marks: [...word.marks], band: word.band });
  }
  return lines.map(({ marks }) => ({ marks, band: bandOf(marks) }));
}

/** Hands scraps to the longer lines that they lie in: accents, raised figures, letters that join two lines. */
function absorbScraps(chains: readonly Chain[], unit: number): Chain[] {
  const lines: Chain[] = [];
  for (const scrap of chains.toSorted((a, b) => widthOf(b.band) - widthOf(a.band))) {
    const isAccent = heightOf(scrap.band) < 0.8 * unit && scrap.marks.length <= 4;
    const hosts = lines.filter(({ band }) =>
      isAccent
        ? holdsMiddleOf(grow(band, unit, 0.9 * unit), scrap.band)
        : sharedWidth(band, scrap.band) > 0 && sharedHeight(band, scrap.band) > 0.2 * heightOf(band),
    );
    const nearest = best(hosts, ({ band }) => sharedHeight(band, scrap.band));
    if (!nearest) lines.push(scrap);
    else if (isAccent || hosts.length === 1) nearest.marks.push(...scrap.marks);
    else {
      for (const { band, marks } of hosts) {
        const { top, bottom } = grow(band, 0.5 * heightOf(band));
        for (const mark of scrap.marks.filter((candidate) => sharedHeight(candidate, band) > 0))
          marks.push({ ...mark, top: Math.max(mark.top, top), bottom: Math.min(mark.bottom, bottom) });
      }
    }
  }
  return lines;
}

/** Arabic letters sit at many heights, so the pieces of one line can have different bands. Their outlines still meet. */
function joinPieces(pieces: readonly Chain[], bands: readonly Box[], rules: readonly Box[], unit: number): Chain[] {
  const outlined = pieces.map((piece) => ({ ...piece, box: boxAround(piece.marks) }));
  const continues = (a: (typeof outlined)[number], b: (typeof outlined)[number]): boolean =>
    Math.abs(b.box.left - a.box.right) < 1.5 * unit &&
    a.box.left < b.box.left &&
    levelness(a.box, b.box) >= 0.7 &&
    Math.abs(middleY(a.band) - middleY(b.band)) < 0.8 * unit &&
    !parted(a.box, b.box, rules) &&
    !isGutter(a.box, b.box, bands, unit);
  return connectedGroups(outlined, (a, b) => continues(a, b) || continues(b, a)).map((group) => {
    const marks = group.flatMap((piece) => piece.marks);
    return { marks, band: bandOf(marks) };
  });
}

/** `rules` are the upright ones, which no line crosses. `unit` is the page's text height. */
export function findStrips(marks: readonly Blob[], rules: readonly Box[], unit: number): Strip[] {
  const isLetter = (mark: Blob): boolean => heightOf(mark) >= 0.5 * unit;
  const words = chainLetters(marks.filter(isLetter), rules, unit);
  if (words.length > MOST_CHAINS) throw new Error('the page is too grainy to find its lines; scan it again');
  // A comma or a raised figure can start a line of its own. A second pass, on truer bands, mends that.
  const bands = words.map((word) => word.band);
  const joined = joinWords(joinWords(words, bands, rules, unit), bands, rules, unit);
  const lines = joinPieces(absorbScraps(joined, unit), bands, rules, unit).map((line) => ({
    ...line,
    size: quantile(line.marks.map(heightOf), 0.85),
    weight: sum(line.marks.map((mark) => mark.ink)) / sum(line.marks.map((mark) => mark.runs)),
    reach: grow(line.band, 1.2 * Math.max(unit, heightOf(line.band)), Math.max(unit, 0.6 * heightOf(line.band))),
  }));
  for (const dot of marks) {
    if (isLetter(dot)) continue;
    const near = lines.filter(({ reach }) => holdsMiddleOf(reach, dot));
    best(near, ({ band }) => Math.min(0, sharedHeight(band, dot)) + Math.min(0, sharedWidth(band, dot)))?.marks.push(
      dot,
    );
  }
  return lines
    .map(({ marks: own, band, size, weight }) => ({ ...boxAround(own), band, size, weight, marks: own }))
    .sort((a, b) => a.band.top - b.band.top || a.left - b.left);
}
