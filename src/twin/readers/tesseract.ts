import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createWorker, OEM, PSM } from 'tesseract.js';
import { toPgm, type Raster } from '../image/raster.ts';
import type { PlacedWord } from '../text.ts';

/** What Tesseract is told that the image holds. `raw` is a line whose baseline it must not look for. */
export type Segmentation = 'page' | 'line' | 'raw';

export interface Ocr {
  /** The words in the order of reading, with boxes in the image's pixels. */
  recognize(image: Raster, segmentation: Segmentation): Promise<PlacedWord[]>;
  close(): Promise<void>;
}

const MODES = { page: PSM.AUTO, line: PSM.SINGLE_LINE, raw: PSM.RAW_LINE };
const WORD_LEVEL = '5';

function wordsOf(tsv: string): PlacedWord[] {
  return tsv.split('\n').flatMap((row) => {
    const cells = row.split('\t');
    const [left = 0, top = 0, width = 0, height = 0, confidence = 0] = cells.slice(6, 11).map(Number);
    const text = (cells[11] ?? '').replace(/\p{Cf}/gu, '').trim();
    if (cells[0] !== WORD_LEVEL || text === '') return [];
    return [
      { text, confidence: Math.round(confidence) / 100, box: { left, top, right: left + width, bottom: top + height } },
    ];
  });
}

/** One thread, started at the first image, which reads one image at a time. Nothing is downloaded. */
export function createOcr(language: string): Ocr {
  let started: ReturnType<typeof createWorker> | undefined;
  const start = (): ReturnType<typeof createWorker> => {
    const data = createRequire(import.meta.url).resolve(`@tesseract.js-data/${language}/package.json`);
    return new Promise((resolve, reject) => {
      const options = { langPath: join(dirname(data), '4.0.0_best_int'), cacheMethod: 'none', errorHandler: reject };
      createWorker(
        language,
        OEM.LSTM_ONLY,
        options,
        'debug_file /dev/null\nuser_defined_dpi 300\ntessedit_do_invert 0',
      ).then(resolve, reject);
    });
  };
  return {
    async recognize(image, segmentation) {
      const worker = await (started ??= start());
      await worker.setParameters({ tessedit_pageseg_mode: MODES[segmentation] });
      const { data } = await worker.recognize(toPgm(image), {}, { text: false, tsv: true });
      return wordsOf(data.tsv ?? '');
    },
    async close() {
      const worker = await started?.catch(() => undefined);
      started = undefined;
      await worker?.terminate();
    },
  };
}
