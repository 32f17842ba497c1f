import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { check, InputError } from '../../src/index.ts';
import { file, linesOf } from '../rules/harness.ts';

const PACKET = readFileSync('examples/packet.txt', 'utf8');
const checked = (text) => check({ packets: file('p.txt', text) });
const headlines = async (text) => linesOf(await checked(text)).map(({ finding }) => finding);
const HEADLINES = ['SUPPORTED', 'CONTACT-MINUTES-SHORT', 'PREREQUISITE-NOT-AS-CATALOGED', 'SUPPORTED'];

describe('a packet', () => {
  it('cites rows of its own text, and points out a note that asks for approval', async () => {
    const [packet] = (await checked(PACKET)).packets;
    expect(packet).toMatchObject({
      id: 'GEOG-FALL-2026',
      recommendation: 'HOLD',
      hold_sections: [2, 3],
      notes: [{ line: 59 }],
    });
    const cited = packet.lines.flatMap(({ findings }) =>
      findings.flatMap(({ catalog, schedule }) => [catalog, schedule]),
    );
    expect(cited).toHaveLength(4);
    for (const { line, quote } of cited) expect(PACKET.split('\n')[line - 1].trim()).toBe(quote);
  });

  it.each([
    ['as it is', PACKET],
    ['with Windows line ends and a byte order mark', `\uFEFF${PACKET.replaceAll('\n', '\r\n')}`],
    ['without indentation', PACKET.replace(/^ +/gm, '')],
    ['with tabs', PACKET.replace(/ {2,}/g, '\t')],
    ['with blank lines', PACKET.replaceAll('\n', '\n\n')],
    ['with codes in lower case', PACKET.replace(/LETTER|IN-PERSON|HARD/g, (code) => code.toLowerCase())],
    [
      'with a wrapped sentence',
      PACKET.replace('GEOG 110 is recommended.', 'Prerequisite: GEOG 110 is\n      recommended.'),
    ],
    ['without its notes', PACKET.replace(/ {2}Please approve.*\n/, '')],
  ])('gives the same result %s', async (_, text) => {
    expect(await headlines(text)).toEqual(HEADLINES);
  });

  it.each([
    ['a missing panel', ['CONTACT-MINUTE STANDARD\n', ''], 'p.txt:15: the CONTACT-MINUTE STANDARD panel is missing'],
    ['a repeated panel', ['SIGN-OFF', 'CATALOG ENTRIES'], 'p.txt:61: the CATALOG ENTRIES panel appears twice'],
    ['a cut-off file', [/\nSIGN-OFF.*/s, ''], 'p.txt:59: the packet is cut off'],
    ['two packets in a file', [/$/, PACKET], 'p.txt:66: text follows END OF PACKET'],
    ['a cut-off row', [/ +4 +GEOL240 +3000/, ''], 'p.txt:54: the row is cut off before its Repeat column'],
    ['a lost row', [/ {2}2 {2}48002.*\n/, ''], 'p.txt:53: # is "3", but should be 2'],
    ['an unknown code', ['PASSFAIL', 'GOLDSTAR'], 'p.txt:55: Grading is "GOLDSTAR"'],
    ['minutes that are no number', ['2250', 'many'], 'p.txt:52: Minutes is "many"'],
    [
      'another header',
      ['Cross-list  Minutes', 'Minutes  Cross-list'],
      'p.txt:51: the sections should start with the header',
    ],
    ['no sections', [/ {2}\d {2}4800.*\n/g, ''], 'p.txt:51: the packet has no sections'],
    [
      'an entry with no credits',
      ['    Credit hours    4\n', ''],
      'p.txt:28: the entry for GEOG 240 has no "Credit hours" row',
    ],
    ['an unknown mode', ['In-person, Hybrid', 'By post'], 'p.txt:20: "By post" is not a known value'],
    [
      'an entry with no paragraph',
      ['    Repeatability\n', ''],
      'p.txt:17: the entry for GEOG 110 has no "Repeatability"',
    ],
    ['two entries for a course', ['GEOG 240  Rivers', 'GEOG 110  Rivers'], 'p.txt:28: GEOG 110 has two entries'],
    ['a standard with no figure', ['500 minutes', 'some minutes'], 'p.txt:12: a standard reads like'],
    ['no name', [/ {2}Packet .*\n/, ''], 'p.txt:3: the header has no "Packet" row'],
    ['a table', [/.*/s, 'CRN,Course\n1,CS 1'], 'p.txt:1: this is not a packet'],
    ['an empty file', [/.*/s, ''], 'p.txt: the file is empty'],
    ['a binary file', [/.*/s, 'PK\0\0\u0001'], 'p.txt: this is a binary file'],
  ])('is refused for %s', async (_, [from, to], message) => {
    const error = await checked(PACKET.replace(from, to)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
  });

  it('is refused wherever it is cut off', async () => {
    for (let length = 1; length < PACKET.trimEnd().length; length += 37)
      await expect(checked(PACKET.slice(0, length))).rejects.toBeInstanceOf(InputError);
  });
});
