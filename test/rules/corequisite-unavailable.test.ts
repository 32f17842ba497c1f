import { meets, OPEN, testRule } from './harness.ts';

const WITH_LAB = { course: 'CS 202', timing: 'with' };
const OTHERS = ['CS 101', 'CS 202', 'CS 203', 'EE 202'].map((course) => ({ course }));
const lab = (pattern) => ({ course: 'CS 202', meetings: [meets(pattern)] });
const term = (requisites, ...others) => ({
  entries: [{ reads: { requisites } }, ...OTHERS],
  sections: [{ meetings: [meets('MWF 09:00-09:50')] }, ...others],
});

testRule('F-1', [
  ['it runs at another hour', term(WITH_LAB, lab('M 10:00-11:50')), 'pass'],
  ['it does not run', term(WITH_LAB), 'warning', 'CS 202 has no section'],
  ['it is cancelled', term(WITH_LAB, { ...lab('T 10:00-11:50'), cancelled: true }), 'warning'],
  ['every section clashes', term(WITH_LAB, lab('M 09:30-11:00')), 'warning', 'at the same time'],
  ['one section is free', term(WITH_LAB, lab('M 09:30-11:00'), lab('T 09:30-11:00')), 'pass'],
  [
    'the same hour in other weeks',
    term(WITH_LAB, {
      course: 'CS 202',
      meetings: [meets('M 09:00-09:50', { firstDate: '2026-12-07', lastDate: '2026-12-18' })],
    }),
    'pass',
  ],
  ['one of two', term({ any: [WITH_LAB, { course: 'CS 203', timing: 'with' }] }, { course: 'CS 203' }), 'pass'],
  ['it may be taken earlier', term({ ...WITH_LAB, timing: 'before-or-with' }), 'pass'],
  ['a lower course is usually taken earlier', term({ course: 'CS 101', timing: 'with' }), 'pass'],
  ['a subject that the schedule lacks', term({ course: 'EE 202', timing: 'with' }), 'pass'],
  ['an open reading', term(OPEN), 'not checked'],
]);
