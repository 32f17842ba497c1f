import sharp, { type Sharp } from 'sharp';
import { clip, grow, heightOf, widthOf, type Box } from '../box.ts';

// Every page is seen once, so a cache of decoded images would only hold memory.
sharp.cache(false);

/** A grey image, one byte a pixel, row by row. 0 is black. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

export const WHITE = 255;

export function edit({ width, height, pixels }: Raster): Sharp {
  return sharp(pixels, { raw: { width, height, channels: 1 } });
}

export async function toRaster(image: Sharp): Promise<Raster> {
  const { data, info } = await image
    .flatten({ background: 'white' })
    .toColourspace('b-w')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, pixels: data };
}

export function toPng(raster: Raster): Promise<Uint8Array> {
  return edit(raster).toColourspace('b-w').png().toBuffer();
}

/** The format that costs Tesseract least to open. */
export function toPgm({ width, height, pixels }: Raster): Buffer {
  return Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]);
}

/** The part inside the box, on a white margin. */
export function crop(raster: Raster, area: Box, margin = 0): Raster {
  const box = clip(area, raster);
  const [width, height] = [widthOf(box) + 2 * margin, heightOf(box) + 2 * margin];
  const pixels = new Uint8Array(width * height).fill(WHITE);
  for (let y = box.top; y < box.bottom; y++) {
    const row = raster.pixels.subarray(y * raster.width + box.left, y * raster.width + box.right);
    pixels.set(row, (y - box.top + margin) * width + margin);
  }
  return { width, height, pixels };
}

export function erase(raster: Raster, area: Box): void {
  const box = clip(area, raster);
  for (let y = box.top; y < box.bottom; y++)
    raster.pixels.fill(WHITE, y * raster.width + box.left, y * raster.width + box.right);
}

export async function resize(raster: Raster, scaleX: number, scaleY = scaleX): Promise<Raster> {
  if (scaleX === 1 && scaleY === 1) return raster;
  const [width, height] = [Math.ceil(raster.width * scaleX), Math.ceil(raster.height * scaleY)];
  return toRaster(edit(raster).resize(width, height, { fit: 'fill' }));
}

export async function blur(raster: Raster, sigma: number): Promise<Raster> {
  return sigma === 0 ? raster : toRaster(edit(raster).blur(Math.max(0.3, sigma)));
}

/** Clockwise. The image grows to hold its corners. */
export async function rotate(raster: Raster, degrees: number): Promise<Raster> {
  return degrees === 0 ? raster : toRaster(edit(raster).rotate(degrees, { background: 'white' }));
}

/** Only what lies in the patches, inside `area`, on a white margin: a line without its neighbours' tails. */
export function cutOut(raster: Raster, area: Box, patches: readonly Box[], margin: number): Raster {
  const frame = clip(area, raster);
  const [width, height] = [widthOf(frame) + 2 * margin, heightOf(frame) + 2 * margin];
  const pixels = new Uint8Array(width * height).fill(WHITE);
  for (const patch of patches) {
    // The pale rim of a letter lies just outside its ink.
    const box = clip(grow(patch, Math.min(2, margin)), raster);
    for (let y = box.top; y < box.bottom; y++) {
      const row = raster.pixels.subarray(y * raster.width + box.left, y * raster.width + box.right);
      pixels.set(row, (y - frame.top + margin) * width + box.left - frame.left + margin);
    }
  }
  return { width, height, pixels };
}
