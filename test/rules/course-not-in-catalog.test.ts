import { testRule } from './harness.ts';

const FAMILY = 'courseFamilies: { "49?": 490 }';

testRule('C-2', [
  ['an entry', {}, 'pass'],
  ['no entry', { sections: { course: 'CS 202' } }, 'error', 'no entry for CS 202'],
  [
    'a combined heading',
    { entries: { course: 'CS 220A', otherCodes: ['CS 220B'] }, sections: { course: 'CS 220B' } },
    'pass',
  ],
  ['a leading zero', { entries: { course: 'CS 08' }, sections: { course: 'CS 8' } }, 'pass'],
  ['a decimal suffix in the catalog', { entries: { course: 'CS 201.80' } }, 'pass'],
  ['a decimal suffix in the schedule', { sections: { course: 'CS 201.01' } }, 'pass'],
  ['a letter suffix', { sections: { course: 'CS 201L' } }, 'error'],
  [
    'a likely entry by title',
    { sections: { course: 'CS 210', title: 'DATA STRUCT' } },
    'error',
    'The likely entry is CS 201',
  ],
  ['a likely entry by code', { entries: { course: 'CS C201' } }, 'error', 'The likely entry is CS C201'],
  ['an alias', { entries: { course: 'CS C201' }, policy: 'aliases: { CS 201: CS C201 }' }, 'pass'],
  [
    'a topics family',
    { entries: { course: 'CS 490', title: 'Topics in Computing' }, sections: { course: 'CS 492' }, policy: FAMILY },
    'pass',
  ],
  [
    'a parent that is no topics entry',
    { entries: { course: 'CS 490' }, sections: { course: 'CS 492' }, policy: FAMILY },
    'warning',
    'no topics entry CS 490',
  ],
  ['an absent subject', { sections: { course: 'LAW 500' } }, 'not checked'],
  ['an absent subject, literally', { sections: { course: 'LAW 500' }, policy: 'extends: catsch-2026' }, 'error'],
  ['a code that a scan left in doubt', { entries: { course: 'CS 207', doubtfulCode: true } }, 'review', 'CS 207'],
  [
    'an entry that could not be read',
    {
      entries: { course: 'CS 101' },
      catalog: { unreadable: [{ reason: 'it is cut off', source: { file: 'c', quote: 'CS 201,"Data' } }] },
    },
    'review',
  ],
]);
