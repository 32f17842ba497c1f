import { BAD_REPLIES, type CallRecord } from './types.ts';

export interface CallStats {
  readonly purpose: string;
  readonly model: string;
  readonly calls: number;
  readonly outcomes: Readonly<Record<string, number>>;
  readonly retries: number;
  readonly inputTokens: number;
  readonly cachedTokens: number;
  readonly outputTokens: number;
  /** Null where no call had prices. */
  readonly cost: number | null;
  readonly medianMs: number;
  readonly p95Ms: number;
  readonly warnings: readonly string[];
}

/** The fewest calls that either side of a comparison may have. */
const ENOUGH_CALLS = 20;
/** One-sided, 1%. */
const CLEAR_RISE_Z = 2.33;
const COST_RISE = 1.25;

type Calls = readonly CallRecord[];

const sum = (calls: Calls, of: (call: CallRecord) => number): number =>
  calls.reduce((total, call) => total + of(call), 0);

const SYMPTOMS: Readonly<Record<string, (call: CallRecord) => boolean>> = {
  'needed a retry': ({ retries }) => retries > 0,
  'gave an invalid, refused or cut-off reply': ({ outcome }) => BAD_REPLIES.some((bad) => bad === outcome),
  'got no reply': ({ outcome }) => ['timeout', 'unavailable', 'rejected'].includes(outcome),
};

function risenShare(what: string, earlier: Calls, recent: Calls, shows: (call: CallRecord) => boolean): string[] {
  const shareOf = (calls: Calls): number => calls.filter(shows).length / calls.length;
  const [before, now, pooled] = [shareOf(earlier), shareOf(recent), shareOf([...earlier, ...recent])];
  const spread = Math.sqrt(pooled * (1 - pooled) * (1 / earlier.length + 1 / recent.length));
  if (now - before <= CLEAR_RISE_Z * spread || recent.filter(shows).length < 3) return [];
  return [`${Math.round(100 * now)}% of the last ${recent.length} calls ${what}, up from ${Math.round(100 * before)}%`];
}

function risenCost(earlier: Calls, recent: Calls): string[] {
  const mean = (calls: Calls): number => {
    const billed = calls.filter(({ cost }) => cost);
    return sum(billed, ({ cost }) => cost ?? 0) / billed.length;
  };
  const [before, now] = [mean(earlier), mean(recent)];
  return now > COST_RISE * before ? [`a call now costs ${now.toPrecision(2)}, up from ${before.toPrecision(2)}`] : [];
}

/** Sets the latest run, topped up to enough calls, against all before it. */
function warningsOn(calls: Calls): string[] {
  const latestRun = calls.findIndex(({ run }) => run === calls.at(-1)?.run);
  const split = Math.min(latestRun, calls.length - ENOUGH_CALLS);
  if (split < ENOUGH_CALLS) return [];
  const [earlier, recent] = [calls.slice(0, split), calls.slice(split)];
  const symptoms = Object.entries(SYMPTOMS).flatMap(([what, shows]) => risenShare(what, earlier, recent, shows));
  return [...symptoms, ...risenCost(earlier, recent)];
}

/** `calls` are those of one purpose and model, oldest first. */
export function statsOf(calls: readonly [CallRecord, ...CallRecord[]]): CallStats {
  const latencies = calls.map(({ latencyMs }) => latencyMs).sort((a, b) => a - b);
  const quantile = (share: number): number => latencies[Math.ceil(share * latencies.length) - 1] ?? 0;
  const outcomes: Record<string, number> = {};
  for (const { outcome } of calls) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  return {
    purpose: calls[0].purpose,
    model: calls[0].model,
    calls: calls.length,
    outcomes,
    retries: sum(calls, (call) => call.retries),
    inputTokens: sum(calls, (call) => call.inputTokens),
    cachedTokens: sum(calls, (call) => call.cachedTokens),
    outputTokens: sum(calls, (call) => call.outputTokens),
    cost: calls.some(({ cost }) => cost !== null) ? sum(calls, ({ cost }) => cost ?? 0) : null,
    medianMs: quantile(0.5),
    p95Ms: quantile(0.95),
    warnings: warningsOn(calls),
  };
}
