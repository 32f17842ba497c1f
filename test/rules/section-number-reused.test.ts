import { testRule } from './harness.ts';

testRule(
  'C-3',
  [
    ['two numbers', { sections: [{}, {}] }, 'pass'],
    ['one number twice', { sections: [{}, { number: '01' }] }, 'error', 'at schedule.csv:2'],
    ['zeros stripped from one', { sections: [{}, { number: '1' }] }, 'error'],
    [
      'another course',
      { entries: [{}, { course: 'CS 101' }], sections: [{ course: 'CS 101' }, { number: '01' }] },
      'pass',
    ],
    ['another term', { sections: [{ term: 'Fall' }, { term: 'Spring', number: '01' }] }, 'pass'],
    ['the first is cancelled', { sections: [{ cancelled: true }, { number: '01' }] }, 'pass'],
    ['blank numbers', { sections: [{ number: '' }, { number: '' }] }, 'not checked'],
  ],
  { crn: '101' },
);
