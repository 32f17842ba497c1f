import { z } from 'zod';
import type { AskModel, Prompt } from '../../model/types.ts';
import type { Contract } from '../contract.ts';
import { resize, toPng, type Raster } from '../image/raster.ts';
import type { Language } from '../language.ts';
import type { Block, Line, Word } from '../text.ts';
import type { FlowingRead } from './reader.ts';

export interface Vision {
  readonly model: string;
  readonly ask: AskModel;
}

export interface VisionContext {
  readonly vision: Vision;
  readonly contract: Contract;
  readonly language: Language;
}

/** In pixels. Providers shrink anything larger, and some refuse it. */
export const LONGEST_SIDE = 2000;

const pageSchema = z.object({
  blocks: z.array(
    z.object({
      kind: z.enum(['heading', 'paragraph', 'caption', 'figure', 'table']),
      lines: z.array(z.string()),
      rows: z.array(z.array(z.string())),
    }),
  ),
});

const cropSchema = z.object({ text: z.string() });

function wordsIn(text: string, { illegibleMark }: Language): Word[] {
  return text
    .split(illegibleMark)
    .flatMap((part, index): Word[] => [
      ...(index > 0 ? [{ text: illegibleMark, confidence: 0, doubt: 'illegible' as const }] : []),
      ...(part.match(/\S+/g) ?? []).map((word) => ({ text: word, confidence: 1 })),
    ]);
}

async function show<T>(
  { ask }: Vision,
  image: Raster,
  prompt: Prompt,
  schema: z.ZodType<T>,
  maxOutputTokens: number,
): Promise<T> {
  const input = [{ image: await toPng(image), mediaType: 'image/png' }];
  const result = await ask({ purpose: 'twin', prompt, input, schema, maxOutputTokens });
  if (result.outcome !== 'ok') throw new Error(result.reason);
  return result.value;
}

export async function readWithModel(image: Raster, context: VisionContext, side = LONGEST_SIDE): Promise<FlowingRead> {
  const fitted = await resize(image, Math.min(1, side / Math.max(image.width, image.height)));
  const answer = await show(context.vision, fitted, context.contract.page, pageSchema, 8000);
  const lineOf = (text: string): Line => ({ words: wordsIn(text, context.language) });
  const blocks = answer.blocks.flatMap(({ kind, lines: texts, rows }): Block[] => {
    const columns = Math.max(0, ...rows.map((row) => row.length));
    const cells = rows.map((row) => Array.from({ length: columns }, (_, column) => lineOf(row[column] ?? '')));
    const table: Block[] = columns > 0 ? [{ kind: 'table', rows: cells }] : [];
    const lines = texts
      .flatMap((text) => text.split('\n'))
      .map(lineOf)
      .filter((line) => line.words.length > 0);
    if (lines.length === 0 && kind !== 'figure') return table;
    if (kind === 'heading') return [{ kind, level: 3, lines }, ...table];
    return [{ kind: kind === 'table' ? 'paragraph' : kind, lines }, ...table];
  });
  return { blocks };
}

/** The model sees the crop at its own resolution, and neither of the readings in dispute. */
export async function readCropWithModel(crop: Raster, context: VisionContext): Promise<Word[]> {
  return wordsIn((await show(context.vision, crop, context.contract.crop, cropSchema, 1000)).text, context.language);
}
