import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatCredits } from '../../src/domain/credits.ts';
import { parseCredits, parseSeriesCredits } from '../../src/import/values/credits.ts';

const shown = (credits) => credits && formatCredits(credits);

describe('parseCredits', () => {
  it.each([
    ['3', '3'],
    ['.5', '0.5'],
    ['1½ credits', '1.5'],
    ['1,50', '1.5'],
    ['(4 Hours)', '4'],
    ['3cr.', '3'],
    ['3 s.h.', '3'],
    ['Credit(s): 3', '3'],
    ['Units: 1-5', '1 to 5'],
    ['1.000 TO     6.000 Credit hours', '1 to 6'],
    ['0.000 OR 4.000', '0 or 4'],
    ['1–4', '1 to 4'],
    ['1 hour to 3 hours', '1 to 3'],
    ['One to three semester hours.', '1 to 3'],
    ['Variable credit, 1-6', '1 to 6'],
    ['1-3 (variable)', '1 to 3'],
    ['Min 1, Max 4', '1 to 4'],
    ['1,2 Hours', '1 or 2'],
    ['2, 4, or 6', '2 or 4 or 6'],
    ['4 or 2', '2 or 4'],
    ['1–4, 1–4', '1 to 4'],
    ['3 credits each semester', '3'],
    ['5, max. 15', '5'],
    ['1-5, max. 15', '1 to 5'],
    ['1 to 3 per course, not to exceed 9 in a degree', '1 to 3'],
    ['2, repeatable without limit.', '2'],
    ['4 credits undergraduate; 3 credits graduate', '3 or 4'],
    ['3*', '3'],
    ['9 units (3-0-6)', '9'],
    ['3(2-2)', '3'],
    ['Credits 4. 3 Lecture Hours. 3 Lab Hours.', '4'],
    ['4 hours; 3 credits', '3'],
    ['2 lecture hours, 3 lab hours, 3 credits', '3'],
    ['Non-credit', '0'],
  ])('reads %s', (text, expected) => {
    expect(shown(parseCredits(text))).toBe(expected);
  });

  it.each([
    ...['', '3-0-9', '4-4-4', '3,0,3', '4/0', '1/2', '1,5', '4-1', 'arranged', '120', '3x', '-3', '1e2'],
    ...['3 or more', '3+', '3 lecture hours', '3 (4 with the lab)', 'max. 6', '3 hours a week', '4-Jan'],
  ])('leaves "%s" unread', (text) => {
    expect(parseCredits(text)).toBeUndefined();
  });

  it('gives only rising ranges of possible credits, whatever the text', () => {
    const word = fc.constantFrom(...'1|4|12|.5|300|-| to | or |,| |(|)|credits|max|/|.|hours|;'.split('|'));
    fc.assert(
      fc.property(fc.array(word, { maxLength: 200, size: 'medium' }), (words) => {
        const credits = parseCredits(words.join('')) ?? [];
        return credits.every(({ min, max }, i) => (credits[i - 1]?.min ?? 0) <= min && min <= max && max <= 99);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('reads back whatever catalint prints', () => {
    const range = fc.tuple(fc.nat(40), fc.nat(8)).map(([low, more]) => ({ min: low / 2, max: low / 2 + more }));
    fc.assert(
      fc.property(fc.uniqueArray(range, { minLength: 1, maxLength: 4, selector: (r) => r.min }), (ranges) => {
        ranges.sort((a, b) => a.min - b.min);
        expect(parseCredits(formatCredits(ranges))).toEqual(ranges);
      }),
      { seed: 2 },
    );
  });
});

it.each([
  ['4-4-4', 3, '4'],
  ['0–4/0–4', 2, '0 to 4'],
  ['4', 3, '4'],
  ['4-4-4', 1, undefined],
  ['4-4-2', 3, undefined],
])('reads %s for a series of %i courses', (text, courses, expected) => {
  expect(shown(parseSeriesCredits(text, courses))).toBe(expected);
});
