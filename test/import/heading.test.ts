import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseHeading, splitHeading } from '../../src/import/values/heading.ts';

describe('parseHeading', () => {
  it.each([
    ['cs225', 'CS 225'],
    ['ZOOL*2100', 'ZOOL 2100'],
    ['KILN-313', 'KILN 313'],
    ['KILN:1210', 'KILN 1210'],
    ['KILN\u00a0101*', 'KILN 101'],
    ['BIO SCI D111L', 'BIO SCI D111L'],
    ['IN4MATX 43', 'IN4MATX 43'],
    ['KILN-UA 101', 'KILN-UA 101'],
    ['MATH& 151', 'MATH& 151'],
    ['GEO108H1', 'GEO 108H1'],
    ['MATH 1ZA3', 'MATH 1ZA3'],
    ['ARCH 4160.80', 'ARCH 4160.80'],
    ['CS 1XXX', 'CS 1XXX'],
    ['MATH 220-1', 'MATH 220-1'],
    ['Mechanical and Aerospace Engineering 12', 'MECHANICAL AND AEROSPACE ENGINEERING 12'],
    ['15-122', '15-122'],
    ['6.1200[J]', '6.1200'],
    ['21M.MTHG', '21M.MTHG'],
    ['CMS.S61', 'CMS.S61'],
    ['01:198:111', '01:198:111'],
    ['EN.601.226', 'EN.601.226'],
    ['6.100A, 6.100B', '6.100A|6.100B'],
    ['MATH 220A-B-C', 'MATH 220A|MATH 220B|MATH 220C'],
    ['EDS 128 A-B', 'EDS 128A|EDS 128B'],
    ['VIS 129A–D', 'VIS 129A|VIS 129B|VIS 129C|VIS 129D'],
    ['ECE 145AL-BL', 'ECE 145AL|ECE 145BL'],
    ['GSS 21-22-25', 'GSS 21|GSS 22|GSS 25'],
    ['POLI 5 or 5D', 'POLI 5|POLI 5D'],
    ['HIEA 171/271', 'HIEA 171|HIEA 271'],
    ['BIOL 101/L', 'BIOL 101|BIOL 101L'],
    ['ECEN 350/CSCE 350', 'ECEN 350|CSCE 350'],
    ['HIUS 167/267/COM GEN 180', 'HIUS 167|HIUS 267|COM GEN 180'],
    ['BENG/BIMM/CSE 181', 'BENG 181|BIMM 181|CSE 181'],
    ['Linguistics/French (LIFR) 1A', 'LIFR 1A'],
    ['Linguistics/German (LIGM) 5A, 5B', 'LIGM 5A|LIGM 5B'],
    ['Ae/AM 102 ab', 'AE 102A|AE 102B|AM 102A|AM 102B'],
    ['Ch 3 x', 'CH 3X'],
    ['HIUS 178/278 The Atlantic', 'HIUS 178|HIUS 278'],
  ])('reads %s', (text, codes) => {
    expect(parseHeading(text)).toEqual(codes.split('|'));
  });

  it.each(['', 'Electives', 'ANTH', '3', 'Students take 12 units of these.'])('finds no code in "%s"', (text) => {
    expect(parseHeading(text)).toEqual([]);
  });

  it('gives few, distinct codes in capitals, whatever the text', () => {
    const part = fc.constantFrom(...'KILN|Ae|101|2|A|Z|abc| | |/|-|, | or |.|('.split('|'));
    fc.assert(
      fc.property(fc.array(part, { maxLength: 300, size: 'medium' }), (parts) => {
        const codes = parseHeading(parts.join(''));
        expect(new Set(codes).size).toBe(codes.length);
        expect(codes.length).toBeLessThan(1000);
        for (const code of codes) expect(code).toBe(code.trim().toUpperCase());
      }),
      { seed: 3, numRuns: 1000 },
    );
  });
});

it.each([
  ['KILN 101 - 3D Forms', 'KILN 101', '- 3D Forms'],
  ['KILN 101. A Survey', 'KILN 101', '. A Survey'],
  ['KILN 101 A Survey of Glazes', 'KILN 101', 'A Survey of Glazes'],
  ['KILN 101, Glazes 2', 'KILN 101', ', Glazes 2'],
  ['KILN 10-19th Century Ware', 'KILN 10', '-19th Century Ware'],
  ['KILN 350/GEOM 350 Tiles', 'KILN 350|GEOM 350', 'Tiles'],
])('parts the codes of "%s" from its title', (text, codes, rest) => {
  expect(splitHeading(text)).toEqual({ codes: codes.split('|'), rest });
});
