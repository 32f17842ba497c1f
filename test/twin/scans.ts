import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { onTestFinished } from 'vitest';
import { openPdf } from '../../src/pdf/document.ts';
import { renderPage } from '../../src/pdf/image.ts';
import { makePdf } from '../pdf/make-pdf.ts';

/** A folder with these files, removed with the test. Objects are written as JSON. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'catalint-twin-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
  }
  return folder;
}

/** A small page of lines, for `makePdf`. */
export function pageOf(lines) {
  return {
    width: 260,
    height: 50 + 14 * lines.length,
    texts: lines.map((text, index) => ({ text, x: 24, y: 30 + 14 * index })),
  };
}

/** Prints a page and scans it to a PNG. `noise` is the grain in grey levels, and `blur` is in pixels. */
export async function scanOf(page, { dpi = 200, angle = 0, noise = 0, blur = 0, seed = 1 } = {}) {
  const document = await openPdf(makePdf([page]));
  const { width, height, rgba } = await renderPage(document, 1, { dpi });
  await document.destroy();
  const printed = sharp(rgba, { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .rotate(angle, { background: 'white' });
  const { data, info } = await (blur ? printed.blur(blur) : printed)
    .toColourspace('b-w')
    .raw()
    .toBuffer({ resolveWithObject: true });
  let state = seed;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  if (noise) {
    for (let at = 0; at < data.length; at++) {
      const level = 25 + 0.8 * data[at] + noise * 2 * (random() + random() + random() - 1.5);
      data[at] = random() < noise / 40_000 ? 0 : Math.max(0, Math.min(255, level));
    }
  }
  return sharp(data, { raw: { width: info.width, height: info.height, channels: 1 } })
    .png()
    .toBuffer();
}

/** A PDF that holds these images, and on each the texts. */
export async function scannedPdf(images, dpi = 200, texts = []) {
  const pages = [];
  for (const image of images) {
    const { data, info } = await sharp(image).toColourspace('b-w').raw().toBuffer({ resolveWithObject: true });
    const pictures = [{ width: info.width, height: info.height, gray: data }];
    pages.push({ width: (info.width * 72) / dpi, height: (info.height * 72) / dpi, pictures, texts });
  }
  return makePdf(pages);
}

export function wrap(text, characters) {
  return text.match(new RegExp(`\\S.{0,${characters - 1}}(?= |$)`, 'g')) ?? [];
}

export const wordsOfText = (text, confidence = 1) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((word) => ({ text: word, confidence }));
export const paragraph = (...lines) => ({
  kind: 'paragraph',
  lines: lines.map((line) => ({ words: wordsOfText(line) })),
});
export const table = (...rows) => ({
  kind: 'table',
  rows: rows.map((row) => row.map((cell) => ({ words: wordsOfText(cell) }))),
});
