import { z } from 'zod';
import { InputError } from '../../domain/input-error.ts';
import type { PacketReport } from '../../domain/report.ts';
import type { Verdict } from '../labels/judge.ts';
import type { Mark } from '../runs/marks.ts';
import { lineSchema, packetKeySchema, verdictSchema, type KeyLine, type PacketKey } from './key.ts';

const answerLineSchema = lineSchema.extend({ citation: z.string().nullable() });
type AnswerLine = z.infer<typeof answerLineSchema>;

/** A packet's key with what was answered, as a run saves it. */
export const answeredPacketSchema = z.object({
  key: packetKeySchema,
  answer: verdictSchema.extend({ lines: z.array(answerLineSchema).readonly() }),
});
export type AnsweredPacket = z.infer<typeof answeredPacketSchema>;

/** Refuses a packet without a key and a key without a packet, either of which would bend the score unseen. */
export function pairWithKeys(
  answers: readonly (Pick<PacketReport, 'id'> & AnsweredPacket['answer'])[],
  keys: readonly PacketKey[],
): AnsweredPacket[] {
  const unused = new Map(keys.map((key) => [key.id, key]));
  const paired = answers.map((answer) => {
    const key = unused.get(answer.id);
    if (!key) throw new InputError(`the key has no line for packet ${answer.id}`);
    unused.delete(answer.id);
    const [keyed, printed] = [key, answer].map(({ lines }) => lines.map(({ section }) => section).join(', '));
    if (keyed !== printed)
      throw new InputError(`packet ${key.id} has the rows ${printed ?? ''}, and its key ${keyed ?? ''}`);
    return answeredPacketSchema.parse({ key, answer });
  });
  for (const id of unused.keys()) throw new InputError(`the key names packet ${id}, which is not among the packets`);
  return paired;
}

const squeeze = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** The quote must cover 60% of an accepted row, and 30% of it be that row. A section's own row is the last resort. */
export function cites(citation: string | null, accepted: readonly string[]): boolean {
  const [quote, rows] = [squeeze(citation ?? ''), accepted.map(squeeze)];
  const ofCatalog = rows.filter((row) => !/^\d+ \d{4,} /.test(row));
  return (ofCatalog.length > 0 ? ofCatalog : rows).some((row) => {
    const overlap = row.includes(quote) ? quote.length : quote.includes(row) ? row.length : 0;
    return overlap > 0 && overlap >= 0.6 * row.length && overlap >= 0.3 * quote.length;
  });
}

const READINGS = {
  'restriction readings': 'catalog_enforcement',
  'repeat readings': 'catalog_repeat_limit_credits',
  'cross-list readings': 'catalog_crosslist',
} as const;

export const PACKET_MEASURES = [
  'sections',
  'whole packets',
  'prose-only defects',
  ...Object.keys(READINGS),
  'citations',
];

function inWords(value: KeyLine[(typeof READINGS)[keyof typeof READINGS]]): string {
  if (value === null) return 'nothing';
  return typeof value === 'object' ? value.toSorted().join(', ') || '-' : `${value}`;
}

function marksOfLine(id: string, want: KeyLine, got: AnswerLine): Mark[] {
  const mark = (measure: string, expected: string, answered: string, isOpen: boolean): Mark => {
    const verdict = expected === answered ? 'right' : isOpen ? 'open' : 'wrong';
    return { id, measure, verdict, expected, answered };
  };
  const headline = ({ finding, basis }: AnswerLine | KeyLine): string => `${finding} (${basis})`;
  const section = mark('sections', headline(want), headline(got), got.finding === 'NEEDS-REVIEW');
  const marks = [section];
  if (want.prose_only) marks.push({ ...section, measure: 'prose-only defects' });
  if (want.finding !== 'COURSE-NOT-IN-CATALOG') {
    for (const [measure, part] of Object.entries(READINGS)) {
      marks.push(mark(measure, inWords(want[part]), inWords(got[part]), got[part] === null));
    }
  }
  const [expected] = want.citations;
  if (expected !== undefined) {
    // A defect that was not found has no citation to judge.
    const verdict = section.verdict !== 'right' ? 'open' : cites(got.citation, want.citations) ? 'right' : 'wrong';
    marks.push({ id, measure: 'citations', verdict, expected, answered: got.citation ?? 'nothing' });
  }
  return marks;
}

export function marksOfPacket({ key, answer }: AnsweredPacket): Mark[] {
  const marks = key.lines.flatMap((want, index) => {
    const got = answer.lines[index];
    return got ? marksOfLine(`${key.id} row ${want.section}`, want, got) : [];
  });
  const summary = ({ recommendation, hold_sections }: z.infer<typeof verdictSchema>): string =>
    [recommendation, ...hold_sections].join(' ');
  const [expected, answered] = [summary(key), summary(answer)];
  const sections = marks.filter(({ measure }) => measure === 'sections').map(({ verdict }) => verdict);
  const worst = (['wrong', 'open'] as const).find((verdict) => sections.includes(verdict));
  const verdict: Verdict = worst ?? (expected === answered ? 'right' : 'wrong');
  return [...marks, { id: key.id, measure: 'whole packets', verdict, expected, answered }];
}
