import { createHash } from 'node:crypto';
import { z } from 'zod';
import { InputError } from '../../domain/input-error.ts';
import { textOf, type InputFile } from '../../import/input-file.ts';
import { parseJson } from '../json-lines.ts';
import type { LabelRow } from '../labels/label-file.ts';
import { answeredPacketSchema, marksOfPacket, type AnsweredPacket } from '../packets/judge.ts';
import type { PacketKey } from '../packets/key.ts';
import { answeredEntrySchema, judgeEntries, type AnsweredEntry } from '../prose/answers.ts';
import { readingScoreSchema } from '../prose/score.ts';
import { scoresSchema, type Mark } from './marks.ts';

const common = z.object({
  format: z.literal(1, 'a newer catalint saved it, or it is another kind of file'),
  /** `prompt` is null where no model took part. */
  hashes: z.object({
    data: z.string(),
    labels: z.string(),
    grammar: z.string(),
    policy: z.string(),
    prompt: z.string().nullable(),
  }),
  /** The models and prompts, in words. */
  model: z.string().optional(),
  /** How many answers follow, so that a file that was cut short is noticed. */
  count: z.int(),
});

/** `beside` holds the scores of the floors and the other arms, whose answers are not kept. */
const headerSchema = common.and(
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('packets'), beside: z.record(z.string(), scoresSchema) }),
    z.object({ kind: z.literal('prose'), beside: z.record(z.string(), readingScoreSchema) }),
  ]),
);
type Header<Kind> = Omit<z.infer<typeof headerSchema> & { kind: Kind }, 'format' | 'count'>;

export type PacketRun = Header<'packets'> & { readonly answers: readonly AnsweredPacket[] };
export type ProseRun = Header<'prose'> & { readonly answers: readonly AnsweredEntry[] };
export type Run = PacketRun | ProseRun;

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same for the same items, and the same keys within them, in any order. */
export function hashOf(items: readonly unknown[]): string {
  const hash = createHash('sha256');
  for (const item of items.map((each) => JSON.stringify(each, withSortedKeys)).sort()) hash.update(`${item}\n`);
  return hash.digest('hex').slice(0, 16);
}

export const hashOfKeys = (keys: readonly PacketKey[]): string => hashOf(keys);
export const hashOfLabels = (rows: readonly Pick<LabelRow, 'id' | 'label'>[]): string =>
  hashOf(rows.map(({ id, label }) => [id, label]));

export function marksOf(run: Run): Mark[] {
  if (run.kind === 'packets') return run.answers.flatMap(marksOfPacket);
  return judgeEntries(run.answers).flatMap(({ entry, field, label, answer, verdict, stated }) => {
    const mark = { id: `${entry.id} ${field}`, verdict, expected: label, answered: answer.value ?? 'nothing' };
    return ['all readings', ...(stated ? ['stated readings'] : [])].map((measure) => ({ ...mark, measure }));
  });
}

/** JSON Lines: a header, then one line for each packet or entry, so that a kept run changes line by line. */
export function runAsLines({ answers, ...header }: Run): string[] {
  return [{ format: 1, ...header, count: answers.length }, ...answers].map((line) => `${JSON.stringify(line)}\n`);
}

export function parseRun(file: InputFile): Run {
  const [first = '', ...rest] = textOf(file).trimEnd().split('\n');
  const at = (line: number) => ({ file: file.name, line });
  const header = parseJson(first, headerSchema, 'a saved run', at(1));
  if (rest.length !== header.count) {
    throw new InputError(`the run had ${header.count} answers, and the file has ${rest.length}`, { file: file.name });
  }
  const answersOf = <T>(schema: z.ZodType<T>): T[] =>
    rest.map((line, index) => parseJson(line, schema, "a run's answer", at(index + 2)));
  return header.kind === 'packets'
    ? { ...header, answers: answersOf(answeredPacketSchema) }
    : { ...header, answers: answersOf(answeredEntrySchema) };
}
