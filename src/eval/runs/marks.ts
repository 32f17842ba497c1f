import { z } from 'zod';
import { groupBy } from '../../domain/group-by.ts';
import type { Verdict } from '../labels/judge.ts';
import { shareOf, shareSchema } from '../statistics.ts';
import { oneLine } from '../text-table.ts';

/** One answer, judged. Two runs on the same data and labels have the same measures and ids. */
export interface Mark {
  readonly measure: string;
  readonly id: string;
  readonly verdict: Verdict;
  readonly expected: string;
  readonly answered: string;
}

export const scoresSchema = z.record(z.string(), z.object({ right: shareSchema, wrong: z.int(), open: z.int() }));
/** By measure. */
export type Scores = z.infer<typeof scoresSchema>;

export function scoreMarks(marks: readonly Mark[]): Scores {
  return Object.fromEntries(
    [...groupBy(marks, ({ measure }) => measure)].map(([measure, members]) => {
      const that = (wanted: Verdict) => shareOf(members, ({ verdict }) => verdict === wanted);
      return [measure, { right: that('right'), wrong: that('wrong').count, open: that('open').count }];
    }),
  );
}

export function markAsText({ verdict, id, measure, expected, answered }: Mark): string {
  return `${oneLine(`${verdict}: ${id}, ${measure}: expected ${expected}; got ${answered}`, 1000)}\n`;
}
