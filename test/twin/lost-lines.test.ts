import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { layOut, pagesOf } from './laid-out.ts';
import { EXAMPLE } from './printed-catalog.ts';
import { scanOf } from './scans.ts';

const bytes = await scanOf({ width: 20, height: 20 });

async function checked(laid, schedule) {
  const pages = pagesOf(laid);
  const { packets } = await check({
    catalog: pages.map((_, index) => ({ name: `${index}.png`, bytes })),
    schedule,
    readScanPages: async ({ name }) => [pages[parseInt(name)]],
  });
  const named = (kind) =>
    packets.flatMap(({ lines }) => lines.flatMap((line) => line[kind].map(({ rule }) => `${line.course} ${rule}`)));
  return { findings: named('findings'), reviews: named('reviews') };
}

test.each([
  { columns: 2, height: 24, characters: 45 },
  { columns: 3, height: 17, characters: 38 },
  { columns: 1, height: 21 },
])('in the layout %o, no line that fades at the head or foot of a column gives a false finding', async (layout) => {
  const schedule = 'examples/schedule.csv';
  const { findings: truth } = await checked(layOut(EXAMPLE, {}), schedule);
  const { lines, frame } = layOut(EXAMPLE, layout);
  expect((await checked({ lines, frame }, schedule)).findings.length).toBeGreaterThan(0.8 * truth.length);
  const heads = lines.flatMap(({ box }, at) => (box.top < lines[at - 1]?.box.top ? at : []));
  expect(heads.length).toBeGreaterThan(3);
  for (const at of heads.flatMap((head) => [head - 1, head])) {
    const { findings } = await checked({ lines: lines.toSpliced(at, 1), frame }, schedule);
    expect(truth, lines[at].text).toEqual(expect.arrayContaining(findings));
  }
});

const entry = (Course, Description) => ({ Course, Title: 'Clay', Credits: 4, Description });
const section = (restriction) => ({
  name: 'fall.csv',
  bytes: Buffer.from(`Course,Section,Credits,Enforcement\nKILN 900,01,4,${restriction}`),
});
const FULL_LINE = 'How clay is dug, wedged, thrown and dried before its firing.';

test.each([
  ['is whole', 'Colour and surface.', '.', 'findings'],
  ['stops in mid-air', 'Colour and surface, with work in', '.', 'reviews'],
  ['has no full stop, unlike the others', 'Colour and surface', '.', 'reviews'],
  ['has no full stop, like the others', 'Colour and surface', '', 'findings'],
  ['stops at "and", where none has a full stop', 'Colour and', '', 'reviews'],
])("the catalog's last entry %s", async (_, description, stop, kind) => {
  const others = [100, 200, 300].map((number) => entry(`KILN ${number}`, `How clay is dug${stop}`));
  const outcome = await checked(layOut([...others, entry('KILN 900', description)], {}), section('Hard'));
  expect(outcome).toEqual({ findings: [], reviews: [], [kind]: ['KILN 900 C-5'] });
});

test('a gap within a sentence is a lost line, though the catalog spaces its paragraphs as widely', async () => {
  const others = [100, 200, 300].map((number) => entry(`KILN ${number}`, 'How clay is dug. Note: bring an apron.'));
  const description = `${FULL_LINE} Requires KILN 100, completed within the last two years, or the like.`;
  const { lines, frame } = layOut([...others, entry('KILN 900', description)], {
    spaced: true,
  });
  const left = lines.filter(({ text }) => !text.startsWith('Requires'));
  expect(left).toHaveLength(lines.length - 1);
  expect(await checked({ lines: left, frame }, section('Hard'))).toEqual({ findings: [], reviews: ['KILN 900 C-5'] });
});

test('room at the foot of a column holds no section that agrees with its entry', async () => {
  const rows = [
    entry('KILN 900', `${FULL_LINE} Prerequisite: KILN 950.`),
    entry('KILN 950', `${FULL_LINE} ${FULL_LINE} Bring an apron.`),
  ];
  const laid = layOut(rows, { columns: 2, height: 4 });
  expect(await checked(laid, section('Hard'))).toEqual({ findings: [], reviews: [] });
  expect(await checked(laid, section('None'))).toEqual({ findings: [], reviews: ['KILN 900 C-5'] });
});
