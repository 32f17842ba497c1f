import type { PageText, TextRun } from '../../pdf/text.ts';
import type { Box } from '../box.ts';
import type { Geometry, PreparedPage } from '../image/prepare.ts';
import type { Language } from '../language.ts';
import type { PlacedWord } from '../text.ts';
import { layOnStrips, type PlacedRead } from './reader.ts';

/** A PDF may set one word in several runs. */
function joinRuns(runs: readonly TextRun[]): TextRun[] {
  const joined: TextRun[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    const gap = last && (run.rightToLeft ? last.left - run.right : run.left - last.right);
    if (last && Math.abs(gap ?? 0) < 0.1 * run.size && Math.abs(last.baseline - run.baseline) < 0.2 * run.size) {
      const [left, right] = [Math.min(last.left, run.left), Math.max(last.right, run.right)];
      joined[joined.length - 1] = { ...last, text: last.text + run.text, left, right };
    } else joined.push(run);
  }
  return joined;
}

/** From points on the PDF's page to pixels on the straightened one. */
function place(box: Box, layer: PageText, { width, height, angle }: Geometry): Box {
  const [sin, cos] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  const scale = width / (layer.width * Math.abs(cos) + layer.height * Math.abs(sin));
  const [x, y] = [(box.left + box.right - layer.width) / 2, (box.top + box.bottom - layer.height) / 2];
  const [middleX, middleY] = [width / 2 + scale * (x * cos - y * sin), height / 2 + scale * (x * sin + y * cos)];
  const [across, down] = [(scale * (box.right - box.left)) / 2, (scale * (box.bottom - box.top)) / 2];
  return { left: middleX - across, right: middleX + across, top: middleY - down, bottom: middleY + down };
}

export function readTextLayer(layer: PageText, page: PreparedPage, language: Language): PlacedRead {
  const words = joinRuns(layer.runs.filter((run) => run.level)).flatMap((run) =>
    [...run.text.matchAll(/\S+/g)].map(({ 0: text, index }): PlacedWord => {
      // Only the run's ends are known, so its letters are taken to be equally wide.
      const [from, to] = [index / run.text.length, (index + text.length) / run.text.length];
      const [start, end] = run.rightToLeft ? [1 - to, 1 - from] : [from, to];
      const width = run.right - run.left;
      const box = { left: run.left + start * width, right: run.left + end * width, top: run.top, bottom: run.bottom };
      return { text: text.normalize('NFKC'), confidence: 1, box: place(box, layer, page.geometry) };
    }),
  );
  return layOnStrips(words, page, language.rightToLeft);
}
