import { expect, it } from 'vitest';
import { OPEN, runLint } from './harness.ts';

const needs = (course, requisites) => ({ course, reads: { requisites } });
const names = (course, partner, credits) => ({ course, credits, reads: { crosslist: [partner] } });
const CONSENT = { condition: 'consent', kind: 'consent' };

it.each([
  ['a chain', [{ course: 'A 1' }, needs('A 2', 'A 1'), needs('A 3', 'A 2')], []],
  ['a missing course', [needs('A 2', 'A 1')], ['error REQUISITE-NOT-IN-CATALOG A 2']],
  ['a missing alternative', [{ course: 'A 1' }, needs('A 2', 'A 1 or A 9')], ['warning REQUISITE-NOT-IN-CATALOG A 2']],
  ['a subject in another file', [needs('A 2', 'B 1')], []],
  ['a placeholder', [needs('A 2', { course: 'A 1XX' })], []],
  [
    'a cycle, and a course behind it',
    [needs('A 4', 'A 1'), needs('A 1', 'A 2'), needs('A 2', 'A 3'), needs('A 3', 'A 1')],
    ['error REQUISITE-CYCLE A 1'],
  ],
  ['its own prerequisite', [needs('A 1', 'A 1')], ['error REQUISITE-CYCLE A 1']],
  ['a cycle with a way in', [{ course: 'A 3' }, needs('A 1', 'A 2 or A 3'), needs('A 2', 'A 1')], []],
  ['a cycle that consent breaks', [needs('A 1', { any: [{ course: 'A 2' }, CONSENT] }), needs('A 2', 'A 1')], []],
  [
    'mutual corequisites',
    [needs('A 1', { course: 'A 2', timing: 'with' }), needs('A 2', { course: 'A 1', timing: 'with' })],
    [],
  ],
  ['partners', [names('A 1', 'B 1'), names('B 1', 'A 1')], []],
  ['one way', [names('A 1', 'B 1'), { course: 'B 1' }], ['warning CROSS-LIST-ONE-WAY A 1']],
  ['an open reading in return', [names('A 1', 'B 1'), { course: 'B 1', reads: { crosslist: OPEN } }], []],
  ['different credits', [names('A 1', 'B 1'), names('B 1', 'A 1', '4')], ['error CROSS-LIST-CREDITS-DIFFER A 1']],
  [
    'different credits at two levels',
    [names('A 401', 'A 601'), names('A 601', 'A 401', '4')],
    ['warning CROSS-LIST-CREDITS-DIFFER A 401'],
  ],
  ['a missing partner', [names('A 1', 'A 2')], ['warning CROSS-LIST-NOT-IN-CATALOG A 1']],
  ['a pointer to nothing', [{ course: 'A 1', reads: { pointer: 'A 2' } }], ['error POINTER-NOT-IN-CATALOG A 1']],
  ['two entries', [{ course: 'A 1' }, { course: 'A 1', credits: '4', title: 'Other' }], ['error DUPLICATE-ENTRY A 1']],
  ['a copy', [{ course: 'A 1' }, { course: 'A 1' }], ['warning DUPLICATE-ENTRY A 1']],
  [
    'two readings',
    [needs('A 1', { ungrouped: [{ course: 'B 1' }, { course: 'B 2' }, { course: 'B 3' }] })],
    ['warning PROSE-AMBIGUOUS A 1'],
  ],
])('lint: %s', async (_, entries, expected) => {
  const { findings } = await runLint(entries);
  expect(findings.map(({ severity, finding, course }) => `${severity} ${finding} ${course}`)).toEqual(expected);
});

it('lists an entry that it could not read', async () => {
  expect((await runLint([needs('A 1', OPEN)])).not_checked).toEqual([
    { course: 'A 1', reason: expect.stringContaining('it is odd') },
  ]);
});
