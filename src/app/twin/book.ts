import { twinBook } from '../../twin/book/book.ts';
import type { TwinReport } from '../../twin/book/report.ts';
import { openScan } from '../../twin/source.ts';
import type { Source } from '../sources.ts';
import { pageSettings, requireCount, structureFor, withVision, workersOf, type ScanOptions } from './settings.ts';

export interface TwinOptions extends ScanOptions {
  /** A PDF, an image, or a folder of PNG, JPEG or TIFF pages. */
  readonly scan: Source;
  /** The twin's folder. Pages that an earlier run left there are not read again. */
  readonly out: string;
  /** A structure.json, where it is not beside the pages. */
  readonly structure?: string | undefined;
  /** Draws the sample. The default comes from the scan's hash. */
  readonly seed?: string | undefined;
  /** The pages in the sample: 12 by default. */
  readonly sample?: number | undefined;
}

export function makeTwin(options: TwinOptions): Promise<TwinReport> {
  return withVision(options, async (vision) => {
    const structure = await structureFor(options.scan, options.structure);
    const settings = await pageSettings(options, structure, vision);
    const [workers, sample] = [workersOf(options), requireCount(options.sample, 'the size of the sample')];
    const source = await openScan(options.scan);
    try {
      return await twinBook({ ...options, source, settings, structure, workers, sample });
    } finally {
      await source.close();
    }
  });
}
