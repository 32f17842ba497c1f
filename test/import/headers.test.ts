import * as XLSX from '@e965/xlsx';
import { describe, expect, test } from 'vitest';
import { catalog, entryLines, schedule, sectionLines } from './helpers.ts';

describe('a header on several rows', () => {
  const ROW = '41001,ZOOL,101,01,1,3,MWF,9:00,9:50,8/24/2026,12/11/2026';
  const EXPECTED = '41001 | ZOOL 101 | 01 | 1 to 3 | MWF 09:00-09:50 2026-08-24..2026-12-11';
  const GROUPED = 'CRN,Course,,Section,Credits,,Meeting,,,Dates,\n,Subject,Number,,Min,Max,Days,Start,End,Start,End';
  const WRAPPED =
    ',,Course,Section,Min,Max,Meeting,Start,End,Start,End\nCRN,Subject,Number,Number,Credits,Credits,Days,Time,Time,Date,Date';

  function merged(ranges) {
    const sheet = XLSX.utils.aoa_to_sheet(`${GROUPED}\n${ROW}`.split('\n').map((row) => row.split(',')));
    sheet['!merges'] = ranges.map(XLSX.utils.decode_range);
    return XLSX.write({ SheetNames: ['S'], Sheets: { S: sheet } }, { type: 'buffer' });
  }

  test.each(
    Object.entries({
      'groups above': `${GROUPED}\n${ROW}`,
      'wrapped, and set at the foot': `${WRAPPED}\n${ROW}`,
      'wrapped, and set at the top': `CRN,Subject,Course,Section,Min,Max,Days,Start,End,Start,End\n,,Number,,Credits,Credits,,Time,Time,Date,Date\n${ROW}`,
      'wrapped under groups': `Section Information,,,,,,Schedule,,,,\n${WRAPPED}\n${ROW}`,
      'under titles': `Tarnwick University,,,,,,,,,,Page One\nSubject:,All,Campus:,Main\n${GROUPED}\n${ROW}`,
      'groups on each page': `${GROUPED}\n${ROW}\n${GROUPED}\n${ROW}`,
      'wrapped on each page': `${WRAPPED}\n${ROW}\n${WRAPPED}\n${ROW}`,
      'another header further down': `${GROUPED}\n${ROW}\n${WRAPPED}\n${ROW}`,
      'merged cells': merged(['A1:A2', 'B1:C1', 'D1:D2', 'E1:F1', 'G1:I1', 'J1:K1']),
      'spanning cells': `<table><tr><th rowspan=2>CRN<th colspan=2>Course<th rowspan=2>Section<th colspan=2>Credits<th colspan=3>Meeting<th colspan=2>Dates
        <tr><th>Subject<th>Number<th>Min<th>Max<th>Days<th>Start<th>End<th>Start<th>End<tr><td>${ROW.replaceAll(',', '<td>')}</table>`,
    }),
  )('%s', async (_, content) => {
    const read = await schedule(content);
    expect([sectionLines(read), read.unreadable, read.notices]).toEqual([[EXPECTED], [], []]);
  });

  test.each([
    [
      'an exam',
      ',,,Final Exam,,,Class,,\nCRN,Course,Credits,Days,Start,End,Days,Start,End',
      'T,8:00,11:00,M,9:00,9:50',
    ],
    ['a partner', ',,,Cross-listed,,,,\nCRN,Course,Credits,Subject,Number,Days,Start,End', 'GEOM,340,M,9:00,9:50'],
    [
      'a teacher and a room',
      ',,,Instructor,Room,,,\nCRN,Course,Credits,Name,Number,Days,Start,End',
      'Staff,12,M,9:00,9:50',
    ],
  ])("what stands under %s is not the section's", async (_, header, cells) => {
    const read = await schedule(`${header}\n41001,ZOOL 101,3,${cells}`);
    expect([sectionLines(read), read.sections[0].title]).toEqual([['41001 | ZOOL 101 |  | 3 | M 09:00-09:50'], '']);
  });

  test("a catalog's credit is not its lecture hours, and a department's name is no heading", async () => {
    const header = 'Course,Title,Lecture,Credit,Description\n,,Hours,Hours,';
    expect(entryLines(await catalog(`${header}\nZoology\nZOOL 101,Life,2,3,Animals.`))).toEqual([
      'ZOOL 101 | Life | 3 | Animals.',
    ]);
  });
});

test.each(['College of Science', 'Final Schedule', "Registrar's Office"])('the title %s is no group', async (title) => {
  for (const table of ['Dept,Number,CRN,Days,Time\nZOOL,1,7,M,9-10', 'Days,Time,Dept,Number,CRN\nM,9-10,ZOOL,1,7'])
    expect(sectionLines(await schedule(`${title}\n${table}`))).toEqual(['7 | ZOOL 1 |  | none | M 09:00-10:00']);
});

test('a table above one with more columns is no title', async () => {
  const content = 'CRN,Course,Credits\n1,ZOOL 1,3\nCRN,Course,Section,Credits,Days,Time\n2,ZOOL 2,01,4,M,9-10';
  expect((await schedule(content)).sections.map(({ crn }) => crn)).toEqual(['1', '2']);
});

describe('a column of numbers is known by its rows', () => {
  const SECTIONS = [
    { crn: 41001, subject: 'ZOOL', number: 1010, section: '01', title: 'Life' },
    { crn: 41002, subject: 'ZOOL', number: 1010, section: '02', title: 'Life' },
    { crn: 41007, subject: 'GEOM', number: 1010, section: '01', title: 'Shapes' },
  ].map((row) => ({ ...row, course: `${row.subject} ${row.number}`, school: 'SCI', long: row.number * 10 }));
  const table = (header, keys) => [header, ...SECTIONS.map((row) => keys.split(' ').map((key) => row[key]))].join('\n');
  const firstOf = async (content, settings) => sectionLines(await schedule(content, settings))[0].split(' | ', 3);

  test.each([
    ['Subject,Course,Course Number,Section', 'subject number crn section', ['41001', 'ZOOL 1010', '01']],
    ['Course,Course Number', 'course crn', ['41001', 'ZOOL 1010', '']],
    ['Dept,Course,Number,Section', 'school course crn section', ['41001', 'ZOOL 1010', '01']],
    ['Course,Number', 'course section', ['-', 'ZOOL 1010', '01']],
    ['Subject,Class Number,Section', 'subject number section', ['-', 'ZOOL 1010', '01']],
    ['Course,Class Number,Section', 'course number section', ['-', 'ZOOL 1010', '01']],
    ['Subject,Course Number,Section,Title', 'subject long section title', ['-', 'ZOOL 10100', '01']],
  ])('%s holding %s', async (header, keys, expected) => expect(await firstOf(table(header, keys))).toEqual(expected));

  test('CRNs with no course beside them are refused, unless the policy says that they are numbers', async () => {
    const content = table('Subject,Course Number,Section,Title', 'subject crn section title');
    await expect(schedule(content)).rejects.toThrow('"Course Number" holds another number for each section');
    const columns = { catalog: {}, schedule: { 'Course Number': 'number' } };
    expect(await firstOf(content, { columns })).toEqual(['-', 'ZOOL 41001', '01']);
  });

  test('with no titles, only many sections tell', async () => {
    const rows = (length) =>
      ['Subject,Number,Section', ...Array.from({ length }, (_, at) => `ZOOL,${41001 + at},0${1 + (at % 3)}`)].join(
        '\n',
      );
    expect(await firstOf(rows(5))).toEqual(['-', 'ZOOL 41001', '01']);
    await expect(schedule(rows(20))).rejects.toThrow('as a column of CRNs does');
  });
});

describe('columns that their headings misname', () => {
  const linesOf = async (content) => sectionLines(await schedule(content));

  test.each([
    ['S,M,T,W,T,F,S', 'X,,,,X,,', 'RU'],
    ['M,T,W,T,F,S,S', ',X,,X,,X,', 'TRS'],
    ['M,T,W,H,F', ',T,,H,', 'TR'],
    ['MON_DAY_CDE,TUE_DAY_CDE,WED_DAY_CDE,THU_DAY_CDE,FRI_DAY_CDE', 'M,,,R,', 'MR'],
  ])('the days %s', async (header, ticks, days) =>
    expect(await linesOf(`CRN,Course,${header},Time\n1,ZOOL 1,${ticks},9-10`)).toEqual([
      `1 | ZOOL 1 |  | none | ${days} 09:00-10:00`,
    ]),
  );

  test.each([
    ['Enrl,Credit Hours,Units', ['15,45,3', '20,60,3', '7,28,4'], '3'],
    ['Enrl,SCH', ['400,"1,200"', '20,60', '7,28'], 'none'],
    ['Enrl,SCH', ['15,3', '6,3', '8,4'], '3'],
    ['Hours', ['45', '60'], 'none'],
    ['Unit,Cr', ['12,3'], '3'],
    ['Credits,Max Credits', ['1,6'], '1 to 6'],
    ['Units,Min Units', ['3,4'], '3'],
  ])('the credits under %s, as %j', async (header, rows, credits) => {
    const content = [`CRN,Course,${header}`, ...rows.map((row, crn) => `${crn + 1},ZOOL 1,${row}`)].join('\n');
    expect((await linesOf(content))[0]).toBe(`1 | ZOOL 1 |  | ${credits} | `);
  });

  test.each([
    [
      "the term's name and dates, under the section's headings",
      'Descr,Start Date,Course,Section,Descr,Days,Time,Start Date\nFall,8/24/26,ZOOL 1,1,Life,M,9-10,10/19/26\nFall,8/24/26,ZOOL 2,1,Birds,M,9-10,8/24/26',
      [{ title: 'Life', meetings: [{ firstDate: '2026-10-19' }] }, { title: 'Birds' }],
    ],
    [
      'a status of the seats, and one of the section',
      'CRN,Course,Status,Sched Status\n1,ZOOL 1,C,Active\n2,ZOOL 1,C,Cancelled',
      [{ cancelled: false }, { cancelled: true }],
    ],
    ['a row of sums', 'Subject,Number,CRN\nZOOL,101,41001\nTotal,202,82002', [{ course: 'ZOOL 101' }]],
    [
      'a suffix',
      'CRN,Subject,Number,Suffix\n1,ZOOL,101,\n2,ZOOL,101,L',
      [{ course: 'ZOOL 101' }, { course: 'ZOOL 101L' }],
    ],
    [
      'a class of students',
      'Course,Section,Class\nZOOL 1,01,2027\nZOOL 1,02,2027',
      [{ crn: undefined }, { number: '02' }],
    ],
    [
      'a discussion beside the lecture',
      'CRN,Course,Days,Time,Discussion Days,Discussion Time\n1,ZOOL 1,MW,9-10,F,1-2',
      [{ meetings: [{ days: 'MW' }, { days: 'F' }] }],
    ],
  ])('%s', async (_, content, sections) => expect((await schedule(content)).sections).toMatchObject(sections));

  test.each([
    ['Prefix,Code,Name,Credits:,Description (Rendered no HTML)', 'ZOOL,101,Life,3,Animals.', 'ZOOL 101 | Life | 3'],
    [
      'Subject,Number,Suffix,Title,Credits,Max Credits,Description',
      'ZOOL,101,L,Life,1,3,Animals.',
      'ZOOL 101L | Life | 1 to 3',
    ],
  ])('a catalog under %s', async (header, row, expected) =>
    expect(entryLines(await catalog(`${header}\n${row}`))).toEqual([`${expected} | Animals.`]),
  );
});

describe('an ordinary table is read as its headings say', () => {
  const PLAIN = 'Dept,Number,Section,Title\nZOOL,101,01,Life';
  const NUMBERED = 'Subject,Course Number,Section,Title';

  test.each([
    ...['Class', 'Section', 'Campus,,,', 'College,Science', 'Instructor'].map((title) => [
      `under the title ${title}`,
      `${title}\n${PLAIN}`,
      [{ course: 'ZOOL 101', title: 'Life' }],
    ]),
    [
      'under parameters that give the year',
      'Term:,Fall 2026,Subject:,All,Campus:,Main\nCRN,Course,Title,Days,Time,Dates\n1,ZOOL 1,Life,M,9-10,8/24-12/11',
      [{ meetings: [{ firstDate: '2026-08-24' }] }],
    ],
    [
      'a first row with ticks and one figure',
      'Course,Section,Title,M,T,W,R,F\nZOOL 1,A,Life,M,T,W,R,F',
      [{ course: 'ZOOL 1' }],
    ],
    [
      'a first row that is cancelled',
      'Course,Section,Title,Days,Status\nZOOL 1A,A,Life,M,Cancelled',
      [{ cancelled: true }],
    ],
    [
      'one title at three levels',
      `${NUMBERED}\nMUS,1101,01,Piano\nMUS,2101,02,Piano\nMUS,3101,03,Piano`,
      ['1101', '2101', '3101'].map((number) => ({ course: `MUS ${number}` })),
    ],
    [
      'labs with numbers of their own',
      `${NUMBERED}\nZOOL,1101,01,Life\nZOOL,1102,L1,Life\nZOOL,2101,01,Birds\nZOOL,2102,L1,Birds`,
      ['1101', '1102', '2101', '2102'].map((number) => ({ course: `ZOOL ${number}` })),
    ],
    ['under parameters', `Subject:,All,Campus:,Main,Status:,Open\n${PLAIN}`, [{ course: 'ZOOL 101', title: 'Life' }]],
    [
      'an exam in the first columns',
      'Final Exam\nDays,Time,CRN,Course,Days,Time\nF,8-11,1,ZOOL 1,M,9-10',
      [{ meetings: [{ days: 'M' }] }],
    ],
    [
      'courses of five figures',
      `${NUMBERED}\nZOOL,49000,01,Topics\nZOOL,49800,02,Topics`,
      [{ course: 'ZOOL 49000' }, {}],
    ],
    [
      'a count headed Num',
      `${NUMBERED},Num\nZOOL,1101,01,Life,120\nZOOL,1102,01,Birds,120`,
      [{ course: 'ZOOL 1101' }, {}],
    ],
    ...['Room Status', 'Refund Statement'].map((heading) => [
      heading,
      `CRN,Course,Status,${heading}\n1,ZOOL 1,Active,Cancelled`,
      [{ cancelled: false }],
    ]),
    [
      "a room's name under the title's heading",
      'CRN,Course,Descr,Facility,Descr\n1,ZOOL 1,Life,A,East Hall\n2,ZOOL 1,Life,B,West Hall',
      [{ title: 'Life' }, { title: 'Life' }],
    ],
    ["a section's suffix", 'CRN,Subject,Number,Suffix\n1,ZOOL,101,A\n2,ZOOL,101,B', [{ course: 'ZOOL 101' }, {}]],
    [
      'suffixes above a footer',
      'Subject,Number,Suffix,Section\nZOOL,101,L,01\nZOOL,101,,01\nPrinted,on,2026-08-01,',
      [{ course: 'ZOOL 101L' }, { course: 'ZOOL 101' }],
    ],
  ])('%s', async (_, content, sections) => expect((await schedule(content)).sections).toMatchObject(sections));

  test.each([
    ['a limit on repeats', 'Course,Title,Credits,Repeatable,Max Credits\nZOOL 490,Topics,3,Y,9'],
    [
      'a table of fields under one heading',
      '<html><h3>ZOOL 490 - Topics</h3><p>A survey of the ideas and methods of the field.</p><table><tr><th colspan=2>Details<tr><th>Credits<td>3<tr><th>Prerequisites<td>ZOOL 100</table>',
    ],
  ])("a catalog's credits, beside %s", async (_, content) =>
    expect(entryLines(await catalog(content))[0]).toMatch(/^ZOOL 490 \| Topics \| 3 \|/),
  );

  test.each([
    ['a series with one text', (at) => `Prerequisite: ZOOL 10${at}`, 'Short.'],
    ['a closing quotation mark', (at) => `Called “part ${'ABC'[at]}.”`, 'Short.'],
    ['a habit of no full stops', (at) => `Part ${'ABC'[at]}`, 'Short'],
  ])('descriptions are not cut for %s', async (_, ending, short) => {
    const rows = [0, 1, 2].map((at) => `ZOOL 20${at},${'Flight and song. '.repeat(6)}${ending(at)}`);
    expect((await catalog(['Course,Description', ...rows, `ZOOL 1,${short}`].join('\n'))).notices).toEqual([]);
  });
});
