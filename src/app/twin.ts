import type { TwinReport } from '../twin/book/report.ts';
import type { TwinOptions } from './twin/book.ts';

export type { TwinOptions, TwinReport };

/** Turns a scanned book into Markdown in `out`, and gives what its verify.json holds. OCR loads at the first call. */
export async function twin(options: TwinOptions): Promise<TwinReport> {
  return (await import('./twin/book.ts')).makeTwin(options);
}
