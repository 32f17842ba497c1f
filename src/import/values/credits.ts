import type { CreditRange, Credits } from '../../domain/credits.ts';

const MOST_CREDITS = 99;
const NUMBER = String.raw`(?:\d+(?:\.\d+)?|\.\d+)`;
const RANGE = new RegExp(String.raw`^(${NUMBER})(?:\s*(?:to|[-–—])\s*(${NUMBER}))?$`);

/** Reads `3`, `1 to 4 credit hours.`, `3 or 4` and `2, 4`. Undefined for anything else. */
export function parseCredits(text: string): Credits | undefined {
  const figures = text
    .toLowerCase()
    .replace(/\b(?:credit|hour|unit|hr|cr)s?\b\.?|\.$/g, '')
    .trim();
  const ranges: CreditRange[] = [];
  for (const choice of figures.split(/,? or |,/)) {
    const [, low, high = low] = RANGE.exec(choice.trim()) ?? [];
    const [min, max] = [Number(low), Number(high)];
    if (!(min <= max && max <= MOST_CREDITS)) return undefined;
    ranges.push({ min, max });
  }
  return ranges.sort((a, b) => a.min - b.min);
}
