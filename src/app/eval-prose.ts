import { answeredEntry, judgeEntries, type AnsweredEntry } from '../eval/prose/answers.ts';
import { scoreProse } from '../eval/prose/score.ts';
import { missAsText, proseScoresAsText } from '../eval/prose/text.ts';
import { loadLabelledCatalogs, type LabelSources } from './eval-labels.ts';
import { readEveryEntry, type ReaderOptions } from './readers.ts';
import { loadPolicy, type Source } from './sources.ts';

export interface ProseEvalOptions extends LabelSources, ReaderOptions {
  readonly policy?: Source | undefined;
}

export async function evalProse(options: ProseEvalOptions, show: string): Promise<string> {
  const policy = await loadPolicy(options.policy);
  const answered: AnsweredEntry[] = [];
  for await (const { entries, labelled } of loadLabelledCatalogs(options, policy)) {
    const readingsOf = await readEveryEntry(entries, policy, options);
    for (const { row, entry } of labelled) answered.push(answeredEntry(row, entry, entry && readingsOf(entry)));
  }
  const results = judgeEntries(answered);
  const misses = results.filter(({ verdict }) => (show === 'misses' ? verdict !== 'right' : verdict === show));
  return misses.map(missAsText).join('') + proseScoresAsText(scoreProse(results), {});
}
