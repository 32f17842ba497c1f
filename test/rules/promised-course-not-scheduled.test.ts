import { describe, expect, it } from 'vitest';
import { run } from './harness.ts';

const promised = (text, more) => ({ course: 'CS 330', title: 'Operating Systems', text, ...more });
const FALL = promised('Offered every fall.');

async function missed({ entries, sections = [], ...rest }) {
  const report = await run({
    entries: [{}, entries].flat(),
    sections: [{}, ...sections].map((section) => ({ term: 'Fall 2026', ...section })),
    ...rest,
  });
  return report.packets.flatMap((packet) => packet.course_findings);
}

describe('F-2', () => {
  it.each([
    ['promised, with no section', { entries: FALL }, ['CS 330']],
    ['its only section is cancelled', { entries: FALL, sections: [{ course: 'CS 330', cancelled: true }] }, ['CS 330']],
    ['it runs', { entries: FALL, sections: [{ course: 'CS 330' }] }, []],
    ['another season', { entries: promised('Offered every spring.') }, []],
    ['upon availability', { entries: promised('When Offered: Fall term annually, upon availability.') }, []],
    ['fall or spring', { entries: promised('When Offered: Fall or spring term annually.') }, []],
    ['even years, uncounted', { entries: promised('Offered fall of even years.') }, []],
    [
      'even years, counted',
      { entries: promised('Offered fall of even years.'), policy: 'calendar: { years: calendar }' },
      ['CS 330'],
    ],
    [
      "under a partner's code",
      { entries: { ...FALL, reads: { crosslist: ['EE 330'] } }, sections: [{ course: 'EE 330' }] },
      [],
    ],
    ['under another number', { entries: FALL, sections: [{ course: 'CS 491', title: 'OPERATING SYS' }] }, []],
    ['a subject that the schedule lacks', { entries: { ...FALL, course: 'EE 330' } }, []],
    ['individual work', { entries: { ...FALL, title: 'Senior Thesis' } }, []],
    [
      'one page of an export',
      { entries: FALL, schedule: { notices: [{ notice: 'PARTIAL-EXPORT', message: '' }] } },
      [],
    ],
  ])('%s', async (_, inputs, courses) => {
    expect((await missed(inputs)).map(({ course }) => course)).toEqual(courses);
  });

  it('puts first the courses that others require', async () => {
    const entries = [FALL, { ...FALL, course: 'CS 340' }, { course: 'CS 440', reads: { requisites: 'CS 340' } }];
    const [first, second] = await missed({ entries });
    expect([first.course, second.course]).toEqual(['CS 340', 'CS 330']);
    expect(first.message).toContain('a requisite of CS 440');
  });
});
