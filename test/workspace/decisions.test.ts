import { afterEach, describe, expect, test, vi } from 'vitest';
import { parseLabelFile } from '../../src/eval/labels/label-file.ts';
import { check, ConflictError, read } from '../../src/index.ts';
import { ACCEPTANCE, CATALOG, FAULTY, file, newWorkspace, STORES, UNCLEAR, verdicts } from './support.ts';

afterEach(() => vi.useRealTimers());
const by = 'Registrar';

describe.each(STORES)('on %s', (store) => {
  test('an exception stays listed, frees its sections, and carries into the next term', async () => {
    const { workspace, run, findingOf } = await newWorkspace(store);
    expect(verdicts(await run(FAULTY))).toEqual({ BIOL: 'HOLD', ART: 'HOLD' });
    const finding = await findingOf('biol101');
    expect(finding.sections).toEqual(['01', '02']);
    expect(await findingOf('BIOL-101')).toEqual(finding);
    await workspace.accept({ finding: finding.id, ...ACCEPTANCE });
    const report = await workspace.report();
    expect(verdicts(report)).toEqual({ BIOL: 'PUBLISH', ART: 'HOLD' });
    expect(report.packets.find(({ department }) => department === 'BIOL').lines[0].findings[0].exception).toMatchObject(
      ACCEPTANCE,
    );
    expect(verdicts(await run(['BIOL,410,01,3', 'BIOL,101,07,3'], { term: 'Spring 2027' }))).toEqual({
      BIOL: 'PUBLISH',
    });
  });

  test.each([
    ['the schedule', ['BIOL,101,01,2'], CATALOG],
    ['the catalog', ['BIOL,101,01,3'], CATALOG.replace('Cells,4', 'Cells,5')],
  ])('an exception lapses when %s changes its value', async (_, rows, catalog) => {
    const { workspace, run, findingOf } = await newWorkspace(store);
    await run(FAULTY);
    for (const course of ['BIOL 101', 'ART 110'])
      await workspace.accept({ finding: (await findingOf(course)).id, ...ACCEPTANCE });
    const report = await run(rows, { catalog });
    expect(verdicts(report)).toEqual({ BIOL: 'HOLD' });
    expect(report.workspace.lapsed_exceptions).toMatchObject([{ cause: 'unmatched', covers: 'C-4 for BIOL 101' }]);
  });

  test('an exception applies through its last day, and can then be renewed', async () => {
    const { workspace, run, findingOf } = await newWorkspace(store);
    await run(FAULTY);
    const finding = (await findingOf('ART 110')).id;
    await expect(workspace.accept({ finding, ...ACCEPTANCE, expires: '2001-01-01' })).rejects.toThrow('in the past');
    await workspace.accept({ finding, ...ACCEPTANCE });
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2099, 11, 31, 23, 30) });
    expect(verdicts(await workspace.report()).ART).toBe('PUBLISH');
    vi.setSystemTime(new Date(2100, 0, 1, 0, 30));
    const report = await workspace.report();
    expect([verdicts(report).ART, report.workspace.lapsed_exceptions[0].cause]).toEqual(['HOLD', 'expired']);
    await workspace.accept({ finding, ...ACCEPTANCE, expires: '2100-06-01' });
    expect(verdicts(await workspace.report()).ART).toBe('PUBLISH');
  });

  test.each([
    [{ subject: 'biol' }, ['BIOL 101', 'BIOL 410']],
    [{ subject: 'BIOL', level: '' }, ['BIOL 101', 'BIOL 410']],
    [{ level: 100 }, ['ART 110', 'BIOL 101']],
    [{ subject: 'BIOL', level: 400 }, ['BIOL 410']],
    [{ subject: 'BIOL', rule: 'C-8' }, []],
  ])('the pattern %o covers %o in a later run', async (pattern, courses) => {
    const { workspace, run } = await newWorkspace(store);
    await workspace.acceptPattern({ rule: 'C-4', ...pattern, ...ACCEPTANCE });
    await run(['BIOL,101,01,1', 'BIOL,410,01,1', 'ART,110,01,1']);
    expect((await workspace.findings({ state: 'excepted' })).items.map(({ course }) => course).sort()).toEqual(courses);
  });

  test('a pattern is refused where its subject is a course', async () => {
    const { workspace } = await newWorkspace(store);
    const pattern = { rule: 'C-4', subject: 'BIOL 101', ...ACCEPTANCE };
    await expect(workspace.acceptPattern(pattern)).rejects.toThrow('subject: give a subject alone');
  });

  test("a pattern that applies in one department is not lapsed in another's report", async () => {
    const { workspace, run } = await newWorkspace(store);
    await workspace.acceptPattern({ rule: 'C-4', level: 100, ...ACCEPTANCE });
    await run(['BIOL,101,01,1', 'ART,110,01,3']);
    expect((await workspace.report({ packet: 'ART' })).workspace.lapsed_exceptions).toEqual([]);
  });

  test.each(['error', 'warning'])('a missing entry (%s) holds nothing once it is accepted', async (level) => {
    const { workspace, run, findingOf } = await newWorkspace(store);
    const policy = file('p.yaml', `rules: {C-2: ${level}}`);
    expect(verdicts(await run(['BIOL,101,01,4', 'BIOL,777,01,4'], { policy }))).toEqual({ BIOL: 'HOLD' });
    await workspace.accept({ finding: (await findingOf('BIOL 777')).id, ...ACCEPTANCE });
    expect(verdicts(await workspace.report())).toEqual({ BIOL: 'PUBLISH' });
  });

  test('of two who decide one finding at once, one gets a conflict', async () => {
    const { workspace, run, findingOf } = await newWorkspace(store);
    await run(FAULTY);
    const { id: finding, revision } = await findingOf('ART 110');
    const both = await Promise.allSettled(
      ['A', 'B'].map((by) => workspace.accept({ finding, revision, ...ACCEPTANCE, by })),
    );
    expect(both.filter(({ reason }) => reason instanceof ConflictError)).toHaveLength(1);
    await expect(workspace.accept({ finding, ...ACCEPTANCE })).rejects.toThrow('has decided this already');
    expect((await workspace.history()).total).toBe(1);
  });

  test('a confirmed reading settles the verdict at once, and holds until the text changes', async () => {
    const { place, workspace, run } = await newWorkspace(store);
    const rows = ['ART,210,01,3,Hard', 'ART,210,02,3,Hard'];
    await run(rows);
    expect((await workspace.queue()).items).toMatchObject([
      { entry: { course: 'ART 210' }, reading: { field: 'enforcement' }, sections: 2 },
    ]);
    const wrong = await workspace.confirm({ entry: 'art210', field: 'enforcement', text: 'Advisory', by });
    expect((await workspace.findings()).items).toMatchObject([{ rule: 'C-5', sections: ['01', '02'] }]);
    await workspace.withdraw({ id: wrong.id, by });
    expect((await workspace.queue()).total).toBe(1);
    await workspace.confirm({ entry: 'ART 210', field: 'enforcement', value: 'hard', by });
    expect(verdicts(await workspace.report())).toEqual({ ART: 'PUBLISH' });
    expect((await workspace.entry({ id: 'ART 210' })).readings[0]).toMatchObject({
      reader: 'person',
      confirmed: { by },
    });
    expect(verdicts(await run(rows, { term: 'Spring 2027' }))).toEqual({ ART: 'PUBLISH' });
    expect(verdicts(await run(rows, { catalog: CATALOG.replace('dean', 'chair') }))).toEqual({ ART: 'HOLD' });

    const { readings } = await read({ catalog: file('catalog.csv', CATALOG), workspace: place });
    expect(readings.at(-1)).toMatchObject({ enforcement: 'hard', evidence: { enforcement: [{ reader: 'person' }] } });
    const labels = (await workspace.labels()).map((label) => JSON.stringify(label)).join('\n');
    expect(parseLabelFile(file('labels.jsonl', labels))).toMatchObject([
      { own: { text: UNCLEAR }, label: { enforcement: 'hard' } },
    ]);
  });

  test('a reading that was confirmed before a run can be withdrawn after it', async () => {
    const { workspace, run } = await newWorkspace(store);
    await run(['ART,210,01,3,Hard']);
    const { id } = await workspace.confirm({ entry: 'ART 210', field: 'enforcement', value: 'hard', by });
    await run(['ART,210,01,3,Hard']);
    await workspace.withdraw({ id, by });
    expect(verdicts(await workspace.report())).toEqual({ ART: 'HOLD' });
  });

  test('a run says what is new, still open and fixed', async () => {
    const { run } = await newWorkspace(store);
    expect((await run(FAULTY)).workspace.changes).toBeNull();
    await run(['BIOL,101,01,1'], { term: 'Spring 2027' });
    const { changes } = (await run(['ART,110,01,2', 'BIOL,410,01,9', 'BIOL,101,01,4', 'BIOL,101,02,4'])).workspace;
    expect(changes).toMatchObject({
      since_run: 1,
      new: 1,
      still_open: 1,
      fixed: [{ course: 'BIOL 101' }],
      not_rechecked: [],
    });
  });

  test.each([
    ['is wrong in another way', 'ART,110,01,1', undefined, { new: 1, fixed: [], not_rechecked: [] }],
    ['can no longer be read', 'ART,110,01,many', undefined, { fixed: [], not_rechecked: [{ rule: 'C-4' }] }],
    [
      'has its rule turned off',
      'ART,110,01,2',
      file('p.yaml', 'rules: {C-4: "off"}'),
      { fixed: [], not_rechecked: [{ rule: 'C-4' }] },
    ],
  ])('a finding is not fixed when it %s', async (_, row, policy, expected) => {
    const { run } = await newWorkspace(store);
    await run(['ART,110,01,2', 'BIOL,101,01,4', 'BIOL,410,01,3']);
    expect((await run([row, 'BIOL,101,01,4', 'BIOL,410,01,3'], { policy })).workspace.changes).toMatchObject(expected);
  });

  test('a finding that goes with a corrected reading is not fixed', async () => {
    const { workspace, run } = await newWorkspace(store);
    const catalog = CATALOG.replace(UNCLEAR, 'Prerequisite: ART 110.');
    await run(['ART,210,01,2,None'], { catalog });
    await run(['ART,210,01,3,None'], { catalog });
    await workspace.confirm({ entry: 'ART 210', field: 'enforcement', text: 'none', by });
    expect(await workspace.changes()).toMatchObject({ still_open: 0, fixed: [{ rule: 'C-4' }], not_rechecked: [] });
  });

  test('schedules that name no term are told apart by their dates', async () => {
    const { place, workspace } = await newWorkspace(store);
    const heading = 'Subject,Number,Section,Credits,Days,Start Date,End Date';
    const run = (row) =>
      check({ workspace: place, catalog: file('c.csv', CATALOG), schedule: file('s.csv', `${heading}\n${row}`) });
    await run('ART,110,01,2,MW,2026-08-24,2026-12-11');
    await workspace.addFinding({ packet: 'ART', message: 'No room this fall', by });
    await workspace.confirm({ entry: 'ART 110', field: 'repeat', text: 'no', by });
    expect((await workspace.report()).packets).toMatchObject([{ id: 'Fall 2026 ART', reviewer_findings: [{ by }] }]);
    expect(await run('ART,210,01,3,MW,2027-01-11,2027-04-30')).toMatchObject({
      workspace: { changes: null },
      packets: [{ id: 'Spring 2027 ART', recommendation: 'PUBLISH' }],
    });
    expect((await run('ART,110,01,3,MW,2026-08-31,2026-12-18')).workspace.changes.fixed).toHaveLength(1);
  });

  test("only a department's own changes void its sign-off", async () => {
    const { workspace, run } = await newWorkspace(store);
    const crns = (row) => row.split(',').slice(1, 3).join('');
    const stateAfter = async (rows, catalog) =>
      (await run(rows, { crns, catalog })).packets.find(({ department }) => department === 'BIOL').sign_off.state;
    await run(['BIOL,101,01,4', 'BIOL,410,01,3', 'ART,110,01,2'], { crns });
    await expect(workspace.signOff({ packet: 'ART', by })).rejects.toThrow('is on HOLD');
    await workspace.signOff({ packet: 'biol', by });
    const reordered = ['ART,110,01,3', 'ART,110,02,3', 'BIOL,410,01,3', 'BIOL,101,01,4'];
    expect(await stateAfter(reordered, CATALOG.replace('Line', 'Ink'))).toBe('current');
    expect(await stateAfter(reordered, CATALOG.replace('streams', 'rivers'))).toBe('void');
    expect(await stateAfter([...reordered, 'BIOL,101,02,4'])).toBe('void');
    await expect(workspace.signOff({ run: 1, packet: 'BIOL', by })).rejects.toThrow('has changed in run 4');
  });

  test("a reviewer's own finding holds its department until withdrawn, and the history keeps all", async () => {
    const { workspace, run, findingOf } = await newWorkspace(store);
    await run(['BIOL,101,01,4', 'ART,110,01,2']);
    const { id } = await workspace.addFinding({ packet: 'BIOL', course: 'biol101', message: 'No room\0', by });
    expect(verdicts(await workspace.report()).BIOL).toBe('HOLD');
    await workspace.withdraw({ id, reason: 'It has one', by });
    expect(verdicts(await workspace.report()).BIOL).toBe('PUBLISH');
    await workspace.comment({ finding: (await findingOf('ART')).id, text: 'Asked the chair', by });
    await run(['ART,110,01,2']);
    expect((await workspace.finding({ id: (await findingOf('ART')).id })).history).toMatchObject([
      { text: 'Asked the chair' },
    ]);
    expect((await workspace.history()).items.map(({ kind, standing }) => [kind, standing])).toEqual([
      ['comment', true],
      ['withdrawal', false],
      ['finding', false],
    ]);
  });

  test('every line of a packet stands beside its own row', async () => {
    const { place, workspace } = await newWorkspace(store);
    await check({ workspace: place, packets: 'examples/packet.txt' });
    const { items } = await workspace.sections();
    expect(items.length).toBeGreaterThan(1);
    for (const { line, source } of items) expect(source.quote).toContain(line.crn);
  });
});
