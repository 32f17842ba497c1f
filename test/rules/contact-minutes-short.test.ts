import { meets, testRule } from './harness.ts';

const MWF = meets('MWF 09:00-09:50');
const MW = meets('MW 09:00-09:50');
const UNDATED = { firstDate: undefined, lastDate: undefined };
const lab = (pattern) => ({ type: 'LAB', linkGroup: 'A', meetings: [meets(pattern)] });

testRule('C-10', [
  ['45 meetings of 50', { sections: { meetings: [MWF] } }, 'pass'],
  [
    '30 meetings of 50',
    { sections: { meetings: [MW] } },
    'error',
    'at most 1,500 minutes, short of 2,250 (3 credits × 750). Counted: MW 09:00-09:50, 30 meetings × 50',
  ],
  [
    'two holidays are within the tolerance',
    { sections: { meetings: [MWF] }, policy: 'calendar: { holidays: [2026-09-07, 2026-11-27] }' },
    'pass',
  ],
  [
    'three are not',
    {
      sections: { meetings: [MWF] },
      policy: 'calendar: { holidays: [2026-09-07, { start: 2026-11-25, end: 2026-11-27 }] }',
    },
    'error',
    '3 lost',
  ],
  [
    'an exam block',
    { sections: { meetings: [MWF] }, policy: 'calendar: { exams: { start: 2026-11-30, end: 2026-12-04 } }' },
    'error',
    '2,100',
  ],
  [
    "the policy's dates narrow a whole-term span",
    { sections: { meetings: [MWF] }, policy: 'calendar: { start: 2026-08-31, end: 2026-12-04 }' },
    'error',
    '2,100',
  ],
  ['meetings add up', { sections: { meetings: [MW, meets('F 13:00-13:50')] } }, 'pass'],
  ['a meeting in two rooms counts once', { sections: { meetings: [MW, MW] } }, 'error'],
  ...['EXAM', 'FINL', 'MIDT', 'Mid-term'].map((type) => [
    `${type} counts for nothing`,
    { sections: { meetings: [MW, meets('F 18:00-19:50', { type })] } },
    'error',
  ]),
  [
    'single dates count once',
    {
      sections: { credits: '1', meetings: [meets('09:00-17:00', { firstDate: '2026-09-05', lastDate: '2026-09-05' })] },
    },
    'error',
    '480 minutes',
  ],
  [
    'a lab ratio',
    {
      sections: { meetings: [meets('F 13:00-15:50', { type: 'Lab' })] },
      policy: 'contactMinutes: { ratios: { lab: 2 } }',
    },
    'error',
    '1,275',
  ],
  ["the section's own credits", { sections: { credits: '2', meetings: [MW] } }, 'pass'],
  ['the lowest credit of a range', { sections: { credits: '2 to 4', meetings: [MW] } }, 'pass'],
  ['a quarter', { sections: { meetings: [MW] }, policy: 'calendar: { system: quarter }' }, 'pass'],
  ['a linked lab', { sections: [{ type: 'LEC', linkGroup: 'A', meetings: [MW] }, lab('F 13:00-13:50')] }, 'pass'],
  [
    'a student takes one lab of two',
    { sections: [{ type: 'LEC', linkGroup: 'A', meetings: [MW] }, lab('F 13:00-13:30'), lab('T 13:00-13:30')] },
    'error',
    '1,950',
  ],
  ['an untimed linked lab', { sections: [{ type: 'LEC', linkGroup: 'A', meetings: [MW] }, lab('')] }, 'not checked'],
  [
    'a lab that may be linked',
    {
      sections: [
        { type: 'LEC', meetings: [MW] },
        { type: 'LAB', meetings: [MWF] },
      ],
    },
    'not checked',
    'no link column',
  ],
  [
    'a part of term',
    {
      sections: { partOfTerm: 'h1', meetings: [meets('MWF 09:00-09:50', UNDATED)] },
      policy: 'calendar: { partsOfTerm: { H1: { start: 2026-08-24, end: 2026-10-09 } } }',
    },
    'error',
    '1,050',
  ],
  [
    'a part of term with no dates',
    {
      sections: { partOfTerm: 'H1', meetings: [meets('MWF 09:00-09:50', UNDATED)] },
      policy: 'calendar: { start: 2026-08-24, end: 2026-12-04 }',
    },
    'not checked',
  ],
  [
    "each term's own dates",
    {
      sections: [{ term: 'Summer', meetings: [meets('MWF 09:00-09:50', UNDATED)] }, { term: 'Fall' }],
      policy: 'calendar: { terms: { summer: { start: 2026-06-01, end: 2026-06-26 } } }',
    },
    'error',
    '600 minutes',
  ],
  ['undated', { sections: { meetings: [meets('MW 09:00-09:50', UNDATED)] } }, 'not checked', 'no dates'],
  [
    'an untimed lecture',
    { sections: { type: 'Lecture', meetings: [meets('')] } },
    'not checked',
    'a lecture with no meeting time',
  ],
  ['partly untimed', { sections: { meetings: [MW, meets('')] } }, 'not checked'],
  ['arranged', { sections: { type: 'Independent Study', meetings: [MW] } }, 'not checked', 'arranged'],
  ['asynchronous', { sections: { mode: 'online-async', meetings: [MW] } }, 'pass'],
  ['hybrid', { sections: { mode: 'hybrid', meetings: [MW] } }, 'not checked'],
  [
    'hybrid, with a figure',
    { sections: { mode: 'hybrid', meetings: [MW] }, policy: 'contactMinutes: { byMode: { hybrid: 600 } }' },
    'error',
    '1,800',
  ],
  [
    'an end before the start',
    { sections: { meetings: [meets('MWF 11:00-00:15', { fault: 'it ends before it starts' })] } },
    'review',
  ],
  ['a published sum', { sections: { minutes: 2000 } }, 'error', 'Meets for 2,000 minutes'],
  [
    "literally, the entry's credits count",
    { sections: { credits: '2', minutes: 2200 }, policy: 'extends: catsch-2026' },
    'error',
  ],
]);

// The second section shares a meeting with the first, and must not take over its tally.
testRule(
  'C-10',
  [
    ['a further meeting', { sections: [{ meetings: [MW] }, { meetings: [MW, meets('F 13:00-13:50')] }] }, 'pass'],
    [
      'another further meeting',
      { sections: [{ meetings: [MW, meets('F 13:00-13:50')] }, { meetings: [MW, meets('F 13:00-13:20')] }] },
      'error',
    ],
    [
      'another type',
      { sections: [{ meetings: [MW] }, { type: 'Independent Study', meetings: [MW] }] },
      'not checked',
      'arranged',
    ],
    [
      'another part of term',
      {
        sections: [{ meetings: [MWF] }, { partOfTerm: 'A', meetings: [MWF] }],
        policy: 'calendar: { partsOfTerm: { A: { start: 2026-08-24, end: 2026-10-09 } } }',
      },
      'error',
    ],
  ],
  { crn: '101' },
);
