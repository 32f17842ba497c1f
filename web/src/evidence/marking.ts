import type { Evidence } from '../api/types.ts';

/** A quote can come from a column, or from another entry that this one points to. */
export const liesIn = (text: string, { span, quote }: Evidence): boolean =>
  span !== undefined && text.slice(span.start, span.end) === quote;

/** The text in stretches, of which every second one is quoted. Quotes that overlap are joined. */
export function splitAtQuotes(text: string, quotes: readonly Evidence[]): string[] {
  const spans = quotes.flatMap((quote) => (quote.span && liesIn(text, quote) ? [quote.span] : []));
  const cuts: number[] = [];
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    const last = cuts.at(-1) ?? -1;
    if (start <= last) cuts[cuts.length - 1] = Math.max(last, end);
    else cuts.push(start, end);
  }
  return [0, ...cuts].map((start, index) => text.slice(start, cuts[index]));
}
