import { describe, expect, it } from 'vitest';
import { CROSSLIST, ENFORCEMENT, GRADING, REPEAT } from './constructions.ts';
import { constructionsOf, listIn, read, repeatIn, valueOf } from './read.ts';

describe.each([
  ['enforcement', ENFORCEMENT, (readings) => valueOf(readings.enforcement)],
  ['repeat', REPEAT, repeatIn],
  ['crosslist', CROSSLIST, (readings) => listIn(readings.crosslist)],
  ['grading', GRADING, (readings) => listIn(readings.grading)],
])('%s', (field, table, readingIn) => {
  describe.each(Object.entries(table))('%s', (construction, { reads, misses }) => {
    it.each(reads)('reads "%s" as %s', (text, expected) => {
      const readings = read(text);
      expect(readingIn(readings)).toBe(expected);
      expect(constructionsOf(readings[field])).toContain(construction);
    });

    it.each(misses)('is not misled by "%s"', (text, expected) => {
      expect(readingIn(read(text))).toBe(expected);
    });
  });
});
