import { expect, test } from 'vitest';
import { evalPackets } from '../../src/app/eval-packets.ts';
import { evalProse } from '../../src/app/eval-prose.ts';
import { compareRuns, loadRun, runAsLines, runAsText } from '../../src/app/eval-run.ts';
import { binomialTail, pairedTest, share } from '../../src/eval/statistics.ts';

const file = (text, name = 'file.jsonl') => ({ name, bytes: Buffer.from(text) });
const jsonLines = (rows) => file(rows.map((row) => JSON.stringify(row)).join('\n'));
const saved = (run) => file(runAsLines(run).join(''));

test.each([
  [0, 100, 0, 0.037],
  [8, 10, 0.4902, 0.9433],
  [50, 100, 0.4038, 0.5962],
])('the interval of %i in %i', (count, of, low, high) => {
  expect(share(count, of)).toMatchObject({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
});

test.each([
  [0, 0, 1, 1],
  [0, 6, 2 / 64, 1 / 64],
  [2, 8, 112 / 1024, 56 / 1024],
  [8, 2, 112 / 1024, 1013 / 1024],
])('the exact test of %i better and %i worse', (better, worse, twoSided, worsening) => {
  expect(pairedTest(better, worse)).toEqual({
    twoSided: expect.closeTo(twoSided, 9),
    worsening: expect.closeTo(worsening, 9),
  });
});

test('the test does not underflow on large runs', () => {
  expect(binomialTail(2501, 5001, 0.5)).toBeCloseTo(0.5, 6);
});

/** One letter an entry: right, wrong or open. */
function runOf(verdicts, hashes = {}) {
  const answers = [...verdicts].map((verdict, index) => ({
    id: `ART ${index}`,
    label: { repeat: 'no' },
    answers: { repeat: { value: { r: 'no', w: 'unlimited', o: null }[verdict] } },
  }));
  return { kind: 'prose', hashes: { data: 'd', labels: 'l', prompt: null, ...hashes }, answers };
}

test.each([
  ['no change', 'rrwo', 'rrwo', null, false],
  ['one more wrong, with no model', 'rrrr', 'rrrw', null, true],
  ['an open one turned wrong, with no model', 'rrro', 'rrrw', null, true],
  ['one wrong traded for another', 'rrrw', 'rrwr', null, false],
  ['a few more open', 'rrrrrrrr', 'rrrrrooo', null, false],
  ['many more open', 'rrrrrrrr', 'rooooooo', null, true],
  ["a model's noise", 'wwrrrrrr', 'rrwwwwrr', 'p', false],
  ['a model gone bad', 'rrrrrrrr', 'wwwwwwwr', 'p', true],
  ['a gain', 'wwwwoooo', 'rrrrrrrr', null, false],
])('the gate on %s', (_, before, after, prompt, regressed) => {
  expect(compareRuns(runOf(before), runOf(after, { prompt })).regressed).toBe(regressed);
});

test.each([
  [{ data: 'other' }, 'different data'],
  [{ labels: 'other' }, 'different labels'],
])('runs that differ in %j are not compared', (hashes, message) => {
  expect(() => compareRuns(runOf('r'), runOf('r', hashes))).toThrow(message);
});

const ROWS = [
  { course: 'ART 1', credits: 3, text: 'Not repeatable for credit.', repeat: 'unlimited' },
  { course: 'ART 2', credits: 3, text: 'Same as DES 2.', crosslist: 'DES 2' },
];
const proseRun = async (rows) => (await evalProse({ labels: jsonLines(rows), model: false })).run;

test('hashes follow data and labels apart, and not the order of lines', async () => {
  const { hashes } = await proseRun(ROWS);
  const changed = async (rows) =>
    Object.entries((await proseRun(rows)).hashes)
      .filter(([part, hash]) => hash !== hashes[part])
      .map(([part]) => part);
  expect(await changed(ROWS.toReversed())).toEqual([]);
  expect(await changed([{ ...ROWS[0], repeat: 'no' }, ROWS[1]])).toEqual(['labels']);
  expect(await changed([{ ...ROWS[0], text: 'Repeatable.' }, ROWS[1]])).toEqual(['data']);
});

test('a saved run prints as it did, and under corrected labels is a fresh run on them', async () => {
  const [run, corrected] = [await proseRun(ROWS), [{ ...ROWS[0], repeat: 'no' }, ROWS[1]]];
  expect(runAsText(await loadRun(saved(run)), 'misses')).toBe(runAsText(run, 'misses'));
  expect(await loadRun(saved(run), jsonLines(corrected))).toMatchObject(
    JSON.parse(JSON.stringify({ ...(await proseRun(corrected)), beside: {} })),
  );
  await expect(loadRun(saved(run), jsonLines([ROWS[0]]))).rejects.toThrow('no label for ART 2');
});

test('a saved run of packets is rescored under a corrected key', async () => {
  const { run } = await evalPackets({ model: false });
  const keys = run.answers.map(({ key }) => key);
  expect(runAsText(await loadRun(saved(run)), 'misses')).toBe(runAsText(run, 'misses'));
  expect((await loadRun(saved(run), jsonLines(keys))).hashes).toEqual(run.hashes);
  const other = await loadRun(saved(run), jsonLines(keys.with(0, { ...keys[0], hold_sections: [9] })));
  expect(() => compareRuns(run, other)).toThrow('different labels');
});

test.each([
  ['cut short', (lines) => lines.slice(0, -1), 'had 2 answers, and the file has 1'],
  ['of a later format', (lines) => lines.with(0, lines[0].replace('"format":1', '"format":2')), 'newer catalint'],
  ['damaged', (lines) => lines.with(1, '{\n'), 'file.jsonl:2'],
])('a run that is %s is refused', async (_, change, message) => {
  await expect(loadRun(file(change(runAsLines(await proseRun(ROWS))).join('')))).rejects.toThrow(message);
});
