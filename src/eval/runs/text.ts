import { inert } from '../../domain/wording.ts';
import type { Verdict } from '../labels/judge.ts';
import { familiesAsText, packetScoresAsText } from '../packets/text.ts';
import { judgeEntries } from '../prose/answers.ts';
import { scoreProse } from '../prose/score.ts';
import { missAsText, proseScoresAsText } from '../prose/text.ts';
import { markAsText, scoreMarks } from './marks.ts';
import { marksOf, type Run } from './run.ts';

const LISTED = { totals: [], wrong: ['wrong'], open: ['open'], misses: ['wrong', 'open'] } as const;
export type Show = keyof typeof LISTED;

export function scoresOf(run: Run): object {
  const { kind, hashes, model, beside } = run;
  const scores = kind === 'prose' ? scoreProse(judgeEntries(run.answers)) : scoreMarks(marksOf(run));
  return { kind, hashes, model, scores, beside };
}

export function runAsText(run: Run, show: Show): string {
  const listed: readonly Verdict[] = LISTED[show];
  const isListed = ({ verdict }: { verdict: Verdict }): boolean => listed.includes(verdict);
  const hashes = Object.entries(run.hashes).map(([part, hash]) => `${part} ${hash ?? 'none'}`);
  const footer = inert(`\n${run.model === undefined ? '' : `Model: ${run.model}\n`}Hashes: ${hashes.join(', ')}\n`);
  if (run.kind === 'prose') {
    const results = judgeEntries(run.answers);
    return [
      ...results.filter(isListed).map(missAsText),
      proseScoresAsText(scoreProse(results), run.beside),
      footer,
    ].join('');
  }
  const marks = marksOf(run);
  const scores = packetScoresAsText({ catalint: scoreMarks(marks), ...run.beside });
  return [...marks.filter(isListed).map(markAsText), scores, familiesAsText(run.answers), footer].join('');
}
