import { z } from 'zod';

/** `low` and `high` bound the 95% Wilson interval. */
export const shareSchema = z.object({ count: z.int(), of: z.int(), low: z.number(), high: z.number() }).readonly();
export type Share = z.infer<typeof shareSchema>;

const Z_95 = 1.959964;

export function share(count: number, of: number): Share {
  if (of === 0) return { count, of, low: 0, high: 1 };
  const squared = Z_95 ** 2;
  const middle = (count + squared / 2) / (of + squared);
  const reach = (Z_95 * Math.sqrt((count * (of - count)) / of + squared / 4)) / (of + squared);
  return { count, of, low: count === 0 ? 0 : middle - reach, high: count === of ? 1 : middle + reach };
}

export function shareOf<T>(items: readonly T[], counts: (item: T) => boolean): Share {
  return share(items.filter(counts).length, items.length);
}

/** The chance of `least` or more hits in `trials`. Terms are built as logarithms, since 2^-n underflows. */
export function binomialTail(least: number, trials: number, chance: number): number {
  if (least <= 0) return 1;
  let [sum, logTerm] = [0, trials * Math.log(chance)];
  for (let hits = trials; hits >= least; hits--) {
    sum += Math.exp(logTerm);
    logTerm += Math.log((hits / (trials - hits + 1)) * ((1 - chance) / chance));
  }
  return Math.min(1, sum);
}

/** McNemar's exact test, on the items that only one of two runs got right. */
export function pairedTest(better: number, worse: number): { twoSided: number; worsening: number } {
  const changed = better + worse;
  return {
    twoSided: Math.min(1, 2 * binomialTail(Math.max(better, worse), changed, 0.5)),
    worsening: binomialTail(worse, changed, 0.5),
  };
}
