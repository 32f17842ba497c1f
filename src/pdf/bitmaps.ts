import type { PdfPage } from './document.ts';

/** A picture that a page paints. */
export interface Bitmap {
  /** Its own pixels to an inch of the page, along its finer side. */
  readonly dpi: number;
  /** The share of the page that it covers. */
  readonly share: number;
  /** False where its data is damaged, so that pdf.js would leave it out. */
  readonly decodes: () => Promise<boolean>;
}

export const POINTS_PER_INCH = 72;

type Matrix = number[];

interface Pixels {
  readonly width: number;
  readonly height: number;
}

type IntentStates = Map<string, { opListReadCapability?: { reject: (reason: unknown) => void } }>;

/**
 * At a fault, pdf.js resolves with the commands so far and only then rejects, so a damaged page would pass for a
 * blank one. This listens for that rejection on a private field: the version is pinned, and a test holds it.
 */
async function drawingCommands(page: PdfPage): ReturnType<PdfPage['getOperatorList']> {
  const commands = page.getOperatorList();
  const faults: unknown[] = [];
  for (const { opListReadCapability: reading } of (page._intentStates as IntentStates).values()) {
    if (reading) reading.reject = (reason) => faults.push(reason);
  }
  const result = await commands;
  if (faults.length > 0) throw faults[0];
  return result;
}

/** Follows the page's drawing commands to see how large each picture is set. */
export async function bitmapsOf(page: PdfPage): Promise<Bitmap[]> {
  const { OPS, Util } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const { fnArray, argsArray } = await drawingCommands(page);
  const viewport = page.getViewport({ scale: 1 });
  const bitmaps: Bitmap[] = [];
  const saved: Matrix[] = [];
  let matrix: Matrix = viewport.transform;

  function add({ width, height }: Pixels, id?: string): void {
    const [a = 0, b = 0, c = 0, d = 0] = matrix;
    const area = Math.abs(a * d - b * c);
    if (area === 0) return;
    // pdf.js keeps the pictures that several pages share under names that start with `g_`.
    const store = id?.startsWith('g_') ? page.commonObjs : page.objs;
    bitmaps.push({
      dpi: Math.max(width / Math.hypot(a, b), height / Math.hypot(c, d)) * POINTS_PER_INCH,
      share: area / (viewport.width * viewport.height),
      decodes: async () => id === undefined || (await new Promise((resolve) => void store.get(id, resolve))) !== null,
    });
  }

  for (const [index, operator] of fnArray.entries()) {
    const operands = (argsArray[index] ?? []) as unknown[];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(matrix);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) matrix = saved.pop() ?? matrix;
    if (operator === OPS.transform) matrix = Util.transform(matrix, operands) as Matrix;
    if (operator === OPS.paintFormXObjectBegin && operands[0]) matrix = Util.transform(matrix, operands[0]) as Matrix;
    if (operator === OPS.paintInlineImageXObject || operator === OPS.paintImageMaskXObject) add(operands[0] as Pixels);
    if (operator === OPS.paintImageXObject) {
      const [id, width, height] = operands as [string, number, number];
      add({ width, height }, id);
    }
  }
  return bitmaps;
}

export function coveredShare(bitmaps: readonly Bitmap[]): number {
  return bitmaps.reduce((sum, { share }) => sum + share, 0);
}
