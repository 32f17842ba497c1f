import { describe, expect, test } from 'vitest';
import { linesOf, run } from '../rules/harness.ts';
import { schedule, sectionLines } from './helpers.ts';

describe('am and pm in a column of their own', () => {
  test.each([
    ['Start,End,AM/PM', '7:00,9:45,PM', 'M 19:00-21:45'],
    ['Start,End,AM/PM', '6:00,6:50,AM', 'M 06:00-06:50'],
    ['Start,End,AM/PM', '11:00,12:15,AM', 'M 11:00-12:15'],
    ['Start,End,AM/PM', '11:00,1:15,PM', 'M 11:00-13:15'],
    ['Start,End,AM/PM', '12:30,1:45,PM', 'M 12:30-13:45'],
    ['Start,End,AM/PM', '19:00,21:45,PM', 'M 19:00-21:45'],
    ['Start,End,AM/PM', '9:00am,9:50am,Day', 'M 09:00-09:50'],
    ['Start,End,AM/PM', 'TBA,TBA,PM', 'M'],
    ['Start,End,AM/PM', '7:00,9:45,X', 'fault'],
    ['Start,End,AM/PM', '8:00,7:00,PM', 'fault'],
    ['Time,A/P', '0700-0945,P', 'M 19:00-21:45'],
    ['Time,Status,Mode', '7:00-9:45,A,P', 'M 07:00-09:45'],
    ['Time,Time of Day', '7:00-9:45,p.m.', 'M 19:00-21:45'],
    ['Start,,End,', '8:00,AM,8:30,PM', 'M 08:00-20:30'],
    ['Start,AM/PM,End,AM/PM', '7:00,PM,9:45,PM', 'M 19:00-21:45'],
    ['Start,End,Start AM/PM,End AM/PM', '11:00,12:15,AM,AM', 'fault'],
    ['Time,AM/PM,Days 2,Time 2,AM/PM 2', '8:00-8:50,AM,W,7:00-9:00,PM', 'M 08:00-08:50; W 19:00-21:00'],
    ['Time,Days 2,Time 2,AM/PM', '8am-9am,W,7pm-9pm,AM', 'M 08:00-09:00; W 19:00-21:00'],
    ['Time,Exam Time,', '8:00-8:50,7:00,PM', 'M 08:00-08:50'],
  ])('%s holding %s', async (header, cells, meetings) =>
    expect(sectionLines(await schedule(`CRN,Course,Days,${header}\n1,ZOOL 1,M,${cells}`))).toEqual([
      `1 | ZOOL 1 |  | none | ${meetings}`,
    ]),
  );

  test('one column beside two meetings is refused', () =>
    expect(schedule('CRN,Course,Days,Time,Days 2,Time 2,AM/PM\n1,ZOOL 1,M,8:00-9:00,W,7:00-9:00,PM')).rejects.toThrow(
      'which times the columns of AM and PM belong to',
    ));
});

describe('rows of one course and number, with no CRN', () => {
  test.each([
    ['two sessions', ['A,Main,3,M', 'B,Main,3,T'], ['M', 'T']],
    ['two campuses, in turn', ['A,Main,3,M', 'A,North,3,T', 'A,Main,3,W', 'A,North,3,R'], ['MW', 'TR']],
    ['a further meeting of the second', ['A,Main,3,M', 'B,Main,3,T', ',,,W'], ['M', 'TW']],
    ['sessions that are kinds of meeting', ['Lecture,Main,3,M', 'Lab,Main,3,T'], ['MT']],
    ['other letter case', ['A,Main,3,M', 'a,MAIN,3,T'], ['MT']],
    ['the online half of a hybrid', ['A,Main,3,M', 'A,Online,,T'], ['MT']],
  ])('%s', async (_, rows, days) => {
    const header = 'Course,Section,Session,Campus,Credits,Days,Time';
    const { sections } = await schedule([header, ...rows.map((row) => `ZOOL 1,01,${row},9-10`)].join('\n'));
    expect(sections.map(({ meetings }) => meetings.map((meeting) => meeting.days).join(''))).toEqual(days);
  });

  test.each([
    [{ partOfTerm: 'B' }, []],
    [{ campus: 'North' }, []],
    [{}, ['C-3']],
  ])('that differ by %j have the findings %j', async (place, rules) => {
    const section = { crn: undefined, number: '01' };
    const lines = linesOf(await run({ sections: [section, { ...section, ...place }] }));
    expect(lines[1].findings.map(({ rule }) => rule)).toEqual(rules);
  });
});
