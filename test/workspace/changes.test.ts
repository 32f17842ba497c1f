import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { file, newWorkspace } from './support.ts';

const CATALOG = [
  'Course,Title,Credits,Description',
  'ART 110,Drawing,3,Line and tone.',
  'ART 210,Painting,3,Prerequisite: ART 110.',
  'ART 310,Murals,3,Walls and ceilings.',
  'HIST 210,Painting,3,See ART 210.',
  'HIST 310,Cities,3,Streets and squares.',
  'HIST 320,Ports,3,Ships and trade.',
].join('\n');

async function office() {
  const { place, workspace } = await newWorkspace();
  const run = (...rows) =>
    check({
      workspace: place,
      catalog: file('catalog.csv', CATALOG),
      schedule: file('schedule.csv', ['Term,Course,Section,Credits,Restriction,Cross-listed With', ...rows].join('\n')),
    });
  const confirm = (entry, field, text) => workspace.confirm({ entry, field, text, by: 'Registrar' });
  const state = async () => ({
    open: (await workspace.findings()).items.map(({ course, rule }) => `${course} ${rule}`),
    fixed: (await workspace.changes()).fixed.map(({ course, rule }) => `${course} ${rule}`),
  });
  return { run, confirm, state };
}

const row = (course, partner = '') => `Fall 2026,${course},01,3,None,${partner}`;
const LINKED = [row('ART 310', 'HIST 310'), row('HIST 310', 'ART 310'), row('HIST 320')];

test("a cross-listing that goes with the corrected reading of a partner's entry is not fixed", async () => {
  const { run, confirm, state } = await office();
  await run(...LINKED);
  await run(...LINKED);
  expect((await state()).open).toEqual(['ART 310 C-7', 'HIST 310 C-7']);
  await confirm('HIST 310', 'crosslist', 'ART 310');
  expect(await state()).toEqual({ open: [], fixed: [] });
});

test("nor is it where the partner's department is checked in runs of its own", async () => {
  const { run, confirm, state } = await office();
  await run(row('ART 310', 'HIST 310'));
  expect((await state()).open).toEqual(['ART 310 C-7']);
  await run(row('HIST 310'));
  await confirm('HIST 310', 'crosslist', 'ART 310');
  await run(row('ART 310', 'HIST 310'));
  expect(await state()).toEqual({ open: [], fixed: [] });
});

test.each([
  ["its partner's reading is confirmed as it was", 'HIST 310', 'none'],
  ["an unrelated entry's reading is corrected", 'HIST 320', 'ART 110'],
])('a link that is taken off the schedule is fixed, though %s', async (_, entry, partners) => {
  const { run, confirm, state } = await office();
  await run(...LINKED);
  await run(row('ART 310'), row('HIST 310'), row('HIST 320'));
  await confirm(entry, 'crosslist', partners);
  expect(await state()).toEqual({ open: [], fixed: ['ART 310 C-7', 'HIST 310 C-7'] });
});

test('a finding that goes with the corrected reading of the entry that its own points to is not fixed', async () => {
  const { run, confirm, state } = await office();
  await run(row('HIST 210'));
  await run(row('HIST 210'));
  expect((await state()).open).toEqual(['HIST 210 C-5']);
  await confirm('ART 210', 'enforcement', 'none');
  expect(await state()).toEqual({ open: [], fixed: [] });
});
