import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { twin } from '../../src/index.ts';
import { languageNamed } from '../../src/twin/language.ts';
import { assemble } from '../../src/twin/layout/assemble.ts';
import { pageMarkdown } from '../../src/twin/markdown.ts';
import { makePdf } from '../pdf/make-pdf.ts';
import { folderWith, pageOf, scanOf, wordsOfText } from './scans.ts';

async function twinOf(bytes) {
  const out = folderWith();
  const { pages } = await twin({ scan: { name: 'page', bytes }, out, env: {} });
  return { ...pages[0], text: readFileSync(join(out, 'pages/1.md'), 'utf8') };
}

const LINES = ['The river rose 12 feet in the spring', 'and carried the old bridge away.'];

describe('a scanned page', () => {
  test.each([
    ['skewed and grainy', { angle: 3, noise: 20 }],
    ['upside down', { angle: 180 }],
    ['on its side', { angle: 90 }],
  ])('is read when %s', async (_, scanner) => {
    expect((await twinOf(await scanOf(pageOf(LINES), scanner))).text).toBe(`${LINES.join('\n')}\n`);
  });

  test('is read from a negative', async () => {
    const negative = await sharp(await scanOf(pageOf(LINES)))
      .negate()
      .toBuffer();
    expect((await twinOf(negative)).text).toBe(`${LINES.join('\n')}\n`);
  });

  test('keeps its heading, column order and ruled table', async () => {
    const columns = [
      [
        'Rain fell on the hills all winter and',
        'the lakes were full before the end',
        'of March for the first time ever.',
      ],
      ['Summer came late to the valley so', 'the farmers waited for their grain', 'until the leaves began to turn.'],
    ];
    const cells = [
      ['Month', 'Rain'],
      ['March', '42'],
      ['April', '37'],
    ];
    const texts = [
      { text: 'The Weather', x: 24, y: 36, size: 18, font: 'bold' },
      ...columns.flatMap((lines, side) => lines.map((text, row) => ({ text, x: 24 + 180 * side, y: 64 + 13 * row }))),
      ...cells.flatMap((row, y) => row.map((text, x) => ({ text, x: 110 + 100 * x, y: 134 + 20 * y }))),
    ];
    const content = [0, 1, 2]
      .flatMap((row) => [0, 1].map((column) => `${100 + 100 * column} ${20 + 20 * row} 100 20 re S`))
      .join('\n');
    const { text } = await twinOf(await scanOf({ width: 400, height: 200, texts, content }, { angle: -1 }));
    expect(text.split('\n\n')).toEqual([
      '### The Weather',
      ...columns.map((lines) => lines.join('\n')),
      '| Month | Rain |\n| --- | --- |\n| March | 42 |\n| April | 37 |\n',
    ]);
  });

  test('has a suspect where a blot covers a word', async () => {
    const { suspects, text } = await twinOf(await scanOf({ ...pageOf(LINES), content: '85 47 13 10 re f' }));
    expect(text).not.toContain('12');
    expect(suspects.some(({ box }) => box.left < 255 && box.right > 255 && box.top < 90)).toBe(true);
  });

  test('keeps a line whose ink has faded', async () => {
    const page = pageOf([...LINES, '']);
    const content = `0.75 g BT /roman 10 Tf 24 ${page.height - 58} Td (Nobody was hurt.) Tj ET`;
    expect((await twinOf(await scanOf({ ...page, content }))).text).toBe(`${LINES.join('\n')}\nNobody was hurt.\n`);
  });

  test('that is blank has no text', async () => {
    expect(await twinOf(await scanOf(pageOf([]), { noise: 10 }))).toMatchObject({
      text: '',
      suspects: [],
      status: 'done',
    });
  });
});

test("a typeset page keeps its text layer's letters", async () => {
  const page = await twinOf(
    makePdf([pageOf(['Physiology III costs $10 in room l0O', 'and is taught in the spring.'])]),
  );
  expect(page).toMatchObject({ readers: ['text-layer', 'tesseract-lines'], suspects: [] });
  expect(page.text).toContain('Physiology III costs $10 in room l0O');
});

test('a right-to-left page starts with its right column', () => {
  const strips = [0, 1, 2].flatMap((row) =>
    [0, 500].map((left) => {
      const box = { left, right: left + 400, top: 40 * row, bottom: 40 * row + 20 };
      return { ...box, band: box, size: 20, weight: 3 };
    }),
  );
  const byStrip = ['د', 'أ', 'ه', 'ب', 'و', 'ج'].map((text) => wordsOfText(text));
  const page = { strips, geometry: { textHeight: 20, figures: [], rules: { horizontal: [], vertical: [] } } };
  expect(pageMarkdown(assemble({ byStrip, strays: [] }, page, languageNamed('ara')))).toBe('أ\nب\nج\n\nد\nه\nو\n');
});
