import type { Canvas } from '@napi-rs/canvas';
import { bitmapsOf, coveredShare, POINTS_PER_INCH, type Bitmap } from './bitmaps.ts';
import { PdfError, withPage, type PdfDocument } from './document.ts';

/** A page as it is shown, upright and on white. */
export interface PageImage {
  readonly page: number;
  readonly width: number;
  readonly height: number;
  readonly dpi: number;
  /** True where the page is a scan, and these are its own pixels. */
  readonly native: boolean;
  /** Row after row, four bytes a pixel: red, green, blue and alpha. */
  readonly rgba: Uint8Array;
}

const TYPESET_DPI = 300;
const MOST_PIXELS = 40_000_000;
/** Pictures that cover this much of a page are a scan of it, and not its illustrations. */
const SCAN_SHARE = 0.3;

interface CanvasFactory {
  create(width: number, height: number): { canvas: Canvas };
  destroy(made: { canvas: Canvas }): void;
}

/** Scanners store a page in strips, or as fine print over a coarse background: the finest large part counts. */
function scanResolution(bitmaps: readonly Bitmap[]): number | undefined {
  if (coveredShare(bitmaps) < SCAN_SHARE) return undefined;
  const largest = bitmaps.reduce((most, { share }) => Math.max(most, share), 0);
  return bitmaps.reduce((finest, { dpi, share }) => (share >= largest / 10 ? Math.max(finest, dpi) : finest), 0);
}

/**
 * Draws a page, counted from 1. With no `dpi`, a scan keeps its own resolution and any other page gets 300.
 * A page that would pass 40 megapixels is drawn smaller, so take `dpi` from the result.
 */
export function renderPage(document: PdfDocument, number: number, options: { dpi?: number } = {}): Promise<PageImage> {
  return withPage(document, number, async (page) => {
    const bitmaps = await bitmapsOf(page);
    for (const bitmap of bitmaps) {
      if (await bitmap.decodes()) continue;
      throw new PdfError('damaged', 'a picture on the page is damaged; scan or download it again', number);
    }
    const points = page.getViewport({ scale: 1 });
    const nativeDpi = scanResolution(bitmaps);
    const mostDpi = Math.sqrt(MOST_PIXELS / (points.width * points.height)) * POINTS_PER_INCH;
    const dpi = Math.min(options.dpi ?? nativeDpi ?? TYPESET_DPI, mostDpi);
    const viewport = page.getViewport({ scale: dpi / POINTS_PER_INCH });
    const [width, height] = [Math.max(1, Math.round(viewport.width)), Math.max(1, Math.round(viewport.height))];
    const factory = document.canvasFactory as CanvasFactory;
    const made = factory.create(width, height);
    try {
      // The transform takes up the rounding, so that a scan's pixels fall one on one.
      const transform = [width / viewport.width, 0, 0, height / viewport.height, 0, 0];
      await page.render({ canvas: made.canvas, viewport, transform }).promise;
      const rgba = new Uint8Array(made.canvas.data());
      return { page: number, width, height, dpi, native: dpi === nativeDpi, rgba };
    } finally {
      factory.destroy(made);
    }
  });
}
