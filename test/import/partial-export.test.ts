import { expect, test } from 'vitest';
import { catalogs, schedules } from './helpers.ts';

const section = (crn) => ({
  term: '202710',
  courseReferenceNumber: `${crn}`,
  subject: 'ZOOL',
  courseNumber: '101',
  sequenceNumber: `${crn}`,
});
const search = (totalCount, pageOffset, ...crns) => ({ totalCount, pageOffset, data: crns.map(section) });
const many = (from, length) => Array.from({ length }, (_, index) => from + index);
const record = (crn) => ({ crn, course: 'ZOOL 101' });
const course = (courseNumber) => ({ subject: 'ZOOL', courseNumber, courseTitle: 'Life', creditHourLow: 3 });
const coursedog = (listLength, skip, ...numbers) => ({
  listLength,
  skip,
  data: numbers.map((courseNumber) => ({ courseGroupId: courseNumber, subjectCode: 'ZOOL', courseNumber })),
});
const acalog = (own) => {
  const links = [1, 2].map((page) =>
    page === own ? `<strong>${page}</strong>` : `<a href="content.php?filter%5Bcpage%5D=${page}">${page}</a>`,
  );
  return `<table><tr><td class="width"><a href="preview_course_nopop.php">ZOOL 10${own} - Life</a></td><tr><td>Page: ${links.join(' | ')}</td></table>`;
};

const shares = ({ notices }) =>
  notices.filter(({ notice }) => notice === 'PARTIAL-EXPORT').map(({ message }) => /holds (.*) that/.exec(message)[1]);

test.each([
  ['a total in quotation marks', [search('3', 0, 1)], ['1 of the 3 sections']],
  ['a wrapped answer', [{ response: search(3, 0, 1) }], ['1 of the 3 sections']],
  ['a whole search, then a page of another', [[search(2, 0, 1, 2), search(3, 0, 3)]], ['1 of the 3 sections']],
  ['two searches of one size', [search(3, 0, 1, 2), search(3, 0, 3, 4)], ['4 of the 6 sections']],
  ['one page twice', [search(2, 0, 1), search(2, 0, 1)], ['1 of the 2 sections']],
  ['plain records', [{ meta: { total: 9 }, results: [record(1), record(2)] }], ['2 of the 9 sections']],
  ['whole searches', [{ ZOOL: search(2, 0, 1, 2), GEOM: search(1, 0, 3) }], []],
  ['a search that grew between pages', [search(200, 0, ...many(1, 100)), search(201, 100, ...many(101, 101))], []],
  [
    'a count of what is nested',
    [{ total: 2, courses: [{ course: 'ZOOL 1', sections: [{ crn: 1 }, { crn: 2 }] }] }],
    [],
  ],
  [
    'a total of the sections in its courses',
    [{ totalCount: 2, courses: [{ course: 'ZOOL 1', sections: [{ crn: 1 }, { crn: 2 }] }] }],
    [],
  ],
  ['a course with a total of its own', [[{ course: 'ZOOL 1', totalCount: 30, sections: [{ crn: 1 }] }]], []],
  ['a page of teachers', [{ sections: [record(1)], staff: { totalCount: 9, items: [{ name: 'Staff' }] } }], []],
  ['pages put into one list', [{ totalPages: 2, pageSize: 2, data: [1, 2, 3].map(record) }], []],
  [
    'one search of two terms',
    ['202610', '202620'].map((term, crn) => ({ totalCount: 2, data: [{ ...record(crn + 1), term }] })),
    [],
  ],
  ["a course's seats", [[{ course: 'ZOOL 1', total: 30, sections: [{ crn: 1 }] }]], []],
])('a schedule: %s', async (_, files, expected) => expect(shares(await schedules(files))).toEqual(expected));

test.each([
  ['Coursedog', [coursedog(3, 0, '101', '102')], ['2 of the 3 courses']],
  ['Coursedog, keyed by id', [{ listLength: 3, data: { a: coursedog(3, 0, '101').data[0] } }], ['1 of the 3 courses']],
  ['all of Coursedog', [coursedog(3, 0, '101', '102'), coursedog(3, 2, '103')], []],
  ['Banner 9', [{ totalCount: 40, data: [course('101'), course('102')] }], ['2 of the 40 courses']],
  ['Acalog', [acalog(2)], ['1 of the 2 pages']],
  ['all of Acalog', [acalog(1), acalog(2)], []],
])('a catalog: %s', async (_, files, expected) => expect(shares(await catalogs(files))).toEqual(expected));
