import { withPage, type PdfDocument } from './document.ts';

/** In points, from the top left corner of the page as it is shown. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Characters that the PDF sets in one font on one baseline: anything from a letter to a line. */
export interface TextRun extends Box {
  readonly text: string;
  readonly baseline: number;
  /** The height of the type, in points. */
  readonly size: number;
  /** Equal for runs of one font, within a document. */
  readonly font: string;
  readonly rightToLeft: boolean;
  /** False for text that runs up or across the page, such as a thumb tab or a watermark. */
  readonly level: boolean;
}

export interface PageText {
  readonly page: number;
  readonly width: number;
  readonly height: number;
  /** In the order of the file, which need not be that of reading. Empty where the page has no text layer. */
  readonly runs: readonly TextRun[];
}

const ASCENT = 0.8;
const MOST_SLOPE = 0.1;

export function readPageText(document: PdfDocument, number: number): Promise<PageText> {
  return withPage(document, number, async (page) => {
    const { Util } = await import('pdfjs-dist/legacy/build/pdf.mjs');
    const { width, height, transform } = page.getViewport({ scale: 1 });
    const runs: TextRun[] = [];
    for (const item of (await page.getTextContent()).items) {
      if (!('str' in item) || item.str.trim() === '') continue;
      const matrix = Util.transform(transform, item.transform) as number[];
      const [across = 1, rise = 0, slant = 0, up = 0, left = 0, baseline = 0] = matrix;
      const level = Math.abs(rise) < MOST_SLOPE * across;
      const size = level ? Math.abs(up) : Math.hypot(slant, up);
      runs.push({
        text: item.str,
        left,
        right: left + item.width * page.userUnit,
        top: baseline - size * ASCENT,
        bottom: baseline + size * (1 - ASCENT),
        baseline,
        size,
        font: item.fontName,
        rightToLeft: item.dir === 'rtl',
        level,
      });
    }
    return { page: number, width, height, runs };
  });
}

/** True where the page paints a bitmap: with no text, that tells a scan from a blank page. */
export function pageHasImage(document: PdfDocument, number: number): Promise<boolean> {
  return withPage(document, number, async (page) => {
    const { OPS } = await import('pdfjs-dist/legacy/build/pdf.mjs');
    const painters = new Set([OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject]);
    return (await page.getOperatorList()).fnArray.some((operator) => painters.has(operator));
  });
}

const INVISIBLE = 3;

/** True where the page is a picture under invisible text: a scan, with what some OCR made of it. */
export function pageHasOcrLayer(document: PdfDocument, number: number): Promise<boolean> {
  return withPage(document, number, async (page) => {
    const { OPS } = await import('pdfjs-dist/legacy/build/pdf.mjs');
    const { fnArray, argsArray } = await page.getOperatorList();
    const hides = (operator: number, index: number): boolean =>
      operator === OPS.setTextRenderingMode && (argsArray[index] as unknown[])[0] === INVISIBLE;
    return (
      fnArray.some(hides) &&
      fnArray.some((operator) => operator === OPS.paintImageXObject || operator === OPS.paintImageMaskXObject)
    );
  });
}
