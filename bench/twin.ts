// Makes the twin of a long scanned PDF, and prints the memory in use as it goes.
// npx tsx bench/twin.ts [pages] [lines on a page]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { twin } from '../src/index.ts';
import { openPdf } from '../src/pdf/document.ts';
import { renderPage } from '../src/pdf/image.ts';
import { makePdf } from '../test/pdf/make-pdf.ts';

const [pages = 300, lines = 2] = process.argv.slice(2).map(Number);
const DPI = 200;
const CARD = { width: 360, height: 160 + 14 * lines };

const texts = Array.from({ length: lines }, (_, line) => ({
  text: `The river rose ${line + 12} feet in the spring.`,
  y: 80 + 14 * line,
}));
const typeset = await openPdf(makePdf([{ ...CARD, texts }]));
const { width, height, rgba } = await renderPage(typeset, 1, { dpi: DPI });
await typeset.destroy();
const jpeg = await sharp(rgba, { raw: { width, height, channels: 4 } })
  .removeAlpha()
  .toColourspace('b-w')
  .jpeg()
  .toBuffer();
const bytes = makePdf(Array.from({ length: pages }, () => ({ ...CARD, pictures: [{ width, height, jpeg }] })));

const out = mkdtempSync(join(tmpdir(), 'catalint-bench-'));
let peak = 0;
const report = await twin({
  scan: { name: 'long.pdf', bytes },
  out,
  model: false,
  onProgress({ done }) {
    peak = Math.max(peak, process.memoryUsage.rss());
    if (done === 0 || done % Math.ceil(pages / 6) !== 0) return;
    console.log(`up to page ${done}: at most ${Math.round(peak / 2 ** 20)} MB between pages`);
    peak = 0;
  },
});
const { user, system } = process.cpuUsage();
console.log(
  `${report.status}, ${((user + system) / 1e6 / pages).toFixed(1)} CPU seconds a page, peak ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
);
rmSync(out, { recursive: true });
