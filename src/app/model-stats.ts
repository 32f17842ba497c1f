import { groupBy } from '../domain/group-by.ts';
import { inert } from '../domain/wording.ts';
import { table } from '../eval/text-table.ts';
import { statsOf, type CallStats } from '../model/stats.ts';
import { withModelStore, type ModelOptions } from './model-session.ts';

/** One item for each purpose and model. `since` is a date such as `2026-09-01`. */
export async function modelStats(
  options: ModelOptions & { readonly since?: string | undefined },
): Promise<CallStats[]> {
  const records = await withModelStore(options, (store) => store.records(options.since));
  return [...groupBy(records, ({ purpose, model }) => `${purpose} ${model}`).values()].map(statsOf);
}

export function modelStatsAsText(stats: readonly CallStats[]): string {
  if (stats.length === 0) return 'No call is on record.\n';
  const header = [
    'Purpose',
    'Model',
    'Calls',
    'Retries',
    'Tokens in',
    'cached',
    'out',
    'Cost',
    'Median ms',
    '95% ms',
    'Outcomes',
  ];
  const rows = stats.map((each) => {
    const outcomes = Object.entries(each.outcomes).map(([outcome, times]) => `${outcome} ${times}`);
    const tokens = [each.inputTokens, each.cachedTokens, each.outputTokens];
    const cost = each.cost?.toFixed(4) ?? '-';
    return [
      each.purpose,
      each.model,
      each.calls,
      each.retries,
      ...tokens,
      cost,
      each.medianMs,
      each.p95Ms,
      outcomes.join(', '),
    ];
  });
  const warnings = stats.flatMap(({ purpose, model, warnings }) =>
    warnings.map((warning) => inert(`warning: ${purpose} with ${model}: ${warning}\n`)),
  );
  return table(header, rows) + warnings.join('');
}
