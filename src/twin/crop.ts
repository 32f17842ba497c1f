import { best, boxAround, grow, heightOf } from './box.ts';
import { crop, resize, rotate, toPng, type Raster } from './image/raster.ts';
import { tokensIn, tokensOf } from './language.ts';
import type { PageTwin } from './page.ts';
import { without } from './sequence.ts';
import { linesOf } from './text.ts';

/** A PNG of the printed lines that best match the quote, with the lines around them. Undefined where none does. */
export async function cropOfQuote(
  image: Raster,
  { blocks, frame }: PageTwin,
  quote: string,
): Promise<Uint8Array | undefined> {
  const wanted = tokensOf(quote);
  const lines = blocks.flatMap((block) => [
    ...linesOf(block),
    ...(block.kind === 'figure' ? [{ words: [], box: block.box }] : []),
  ]);
  const runs = lines.flatMap((_, start) =>
    Array.from({ length: 8 }, (_, more) => lines.slice(start, start + more + 1)),
  );
  const match = (run: typeof lines): number => {
    const tokens = tokensIn(run.flatMap((line) => line.words));
    return wanted.length - without(wanted, tokens).length - without(tokens, wanted).length / 100 - run.length / 1000;
  };
  const found = best(runs, match) ?? [];
  const boxes = found.flatMap((line) => line.box ?? []);
  if (boxes.length === 0 || match(found) < 0.4 * wanted.length) return undefined;
  const straight = await rotate(image, frame.angle);
  const height = Math.min(...boxes.map(heightOf));
  return toPng(
    crop(await resize(straight, frame.width / straight.width), grow(boxAround(boxes), height, 1.2 * height)),
  );
}
