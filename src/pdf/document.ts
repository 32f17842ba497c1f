import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';

export type PdfDocument = PDFDocumentProxy;
export type PdfPage = PDFPageProxy;

const LARGEST_PDF_MB = 256;
const MOST_PAGES = 5000;
const MOST_PICTURE_MEGAPIXELS = 150;
/** 200 inches, the longest side that the PDF standard allows. */
const LONGEST_SIDE = 14_400;

/** A fault in the file. The message is for the user, and leaves it to the caller to name the file. */
export class PdfError extends Error {
  override readonly name = 'PdfError';
  readonly fault: 'encrypted' | 'damaged' | 'oversized';
  readonly page: number | undefined;

  constructor(fault: PdfError['fault'], message: string, page?: number) {
    super(message);
    this.fault = fault;
    this.page = page;
  }
}

/** The standard lets up to 1,024 bytes stand before the signature. */
export function isPdf(bytes: Uint8Array): boolean {
  return /(?:^|[\r\n\xbf]) *%PDF-\d/.test(Buffer.from(bytes.subarray(0, 1032)).toString('latin1'));
}

/** Turns whatever pdf.js threw into a message for the user. */
function pdfFault(error: unknown, page?: number): PdfError {
  if (error instanceof PdfError) return error;
  if (error instanceof Error && error.name === 'PasswordException')
    return new PdfError('encrypted', 'the PDF is encrypted; save a copy without the password');
  const detail = (error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
  if (detail.includes('exceeded maximum allowed size')) {
    const message = `a picture is larger than the limit of ${MOST_PICTURE_MEGAPIXELS} megapixels; scan it at 300 dpi`;
    return new PdfError('oversized', message, page);
  }
  return new PdfError('damaged', `the PDF is damaged (${detail}); export or download it again`, page);
}

function assetFolder(name: string): string {
  return `${join(dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json')), name)}/`;
}

/** The caller ends with `destroy()`. To draw a page, take the canvas from the document's `canvasFactory`. */
export async function openPdf(bytes: Uint8Array): Promise<PdfDocument> {
  if (bytes.length > LARGEST_PDF_MB * 2 ** 20)
    throw new PdfError('oversized', `the PDF is larger than the limit of ${LARGEST_PDF_MB} MB; split it`);
  const { getDocument, VerbosityLevel } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const task = getDocument({
    // pdf.js takes the buffer away from its owner, so it gets a copy.
    data: new Uint8Array(bytes),
    standardFontDataUrl: assetFolder('standard_fonts'),
    cMapUrl: assetFolder('cmaps'),
    wasmUrl: assetFolder('wasm'),
    iccUrl: assetFolder('iccs'),
    maxImageSize: MOST_PICTURE_MEGAPIXELS * 1e6,
    isEvalSupported: false,
    // Otherwise a damaged page yields part of its text, and no sign of the rest.
    stopAtErrors: true,
    verbosity: VerbosityLevel.ERRORS,
  });
  try {
    const document = await task.promise;
    if (document.numPages <= MOST_PAGES) return document;
    throw new PdfError(
      'oversized',
      `the PDF has ${document.numPages} pages, over the limit of ${MOST_PAGES}; split it`,
    );
  } catch (error) {
    await task.destroy();
    throw pdfFault(error);
  }
}

/** Lends out a page, counted from 1, and then frees what pdf.js kept of it, so that memory stays flat. */
export async function withPage<T>(
  document: PdfDocument,
  number: number,
  use: (page: PdfPage) => Promise<T>,
): Promise<T> {
  let page: PdfPage | undefined;
  try {
    page = await document.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    if (Math.max(width, height) > LONGEST_SIDE)
      throw new PdfError('oversized', 'the page is larger than the limit of 200 inches a side', number);
    return await use(page);
  } catch (error) {
    throw pdfFault(error, number);
  } finally {
    page?.cleanup();
  }
}
