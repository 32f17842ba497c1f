import type { Box } from '../box.ts';
import type { Raster } from './raster.ts';

/** A connected patch of ink: a letter, a dot, a grid of rules, a picture. */
export interface Blob extends Box {
  /** How many of its pixels are ink. */
  readonly ink: number;
  /** How many level runs they form. Ink over runs is the weight of the strokes. */
  readonly runs: number;
}

interface Growing {
  left: number;
  top: number;
  right: number;
  bottom: number;
  ink: number;
  runs: number;
  mergedInto?: Growing;
}

interface Run {
  readonly start: number;
  readonly end: number;
  readonly blob: Growing;
}

function rootOf(blob: Growing): Growing {
  let root = blob;
  while (root.mergedInto) root = root.mergedInto;
  if (root !== blob) blob.mergedInto = root;
  return root;
}

function absorb(into: Growing, other: Growing): void {
  into.left = Math.min(into.left, other.left);
  into.top = Math.min(into.top, other.top);
  into.right = Math.max(into.right, other.right);
  into.bottom = Math.max(into.bottom, other.bottom);
  into.ink += other.ink;
  into.runs += other.runs;
  other.mergedInto = into;
}

/** The patches of pixels darker than the threshold. Pixels that meet at a corner are connected. */
export function findBlobs({ width, height, pixels }: Raster, threshold: number): Blob[] {
  const started: Growing[] = [];
  let above: Run[] = [];
  for (let y = 0; y < height; y++) {
    const runs: Run[] = [];
    const row = pixels.subarray(y * width, (y + 1) * width);
    let first = 0;
    for (let x = 0; x < width; x++) {
      if ((row[x] ?? 0) >= threshold) continue;
      const start = x;
      while (x < width && (row[x] ?? 0) < threshold) x++;
      const own: Growing = { left: start, top: y, right: x, bottom: y + 1, ink: x - start, runs: 1 };
      let blob = own;
      while ((above[first]?.end ?? Infinity) < start) first++;
      for (let next = first, run = above[next]; run && run.start <= x; run = above[++next]) {
        const root = rootOf(run.blob);
        if (root === blob) continue;
        const [larger, smaller] = blob === own || root.ink >= blob.ink ? [root, blob] : [blob, root];
        absorb(larger, smaller);
        blob = larger;
      }
      if (blob === own) started.push(own);
      runs.push({ start, end: x, blob });
    }
    above = runs;
  }
  return started.filter((blob) => !blob.mergedInto);
}
