import { expect, it } from 'vitest';
import { check, init } from '../../src/index.ts';
import { file, linesOf, policyOf } from '../rules/harness.ts';

const catalog = file('catalog.csv', 'Course,Title,Credits,Description\nCS 490,Topics in Computing,3,Varies.\n');
const schedule = (heading, mode = 'ZQ9') =>
  file(
    'schedule.csv',
    `CRN,${heading},Section,Credits,Mode\n1,CS 491,01,3,"${mode}"\n2,CS 492,01,3,In-person\n3,LAW 1,01,3,In-person\n`,
  );

it('drafts a policy that loads, with the families, codes and subjects that it saw', async () => {
  const inputs = { catalog, schedule: schedule('Course') };
  const { policy } = await init(inputs);
  for (const words of ['# "CRN": crn', '# "ZQ9":', '# exemptSubjects: ["LAW"]']) expect(policy).toContain(words);
  const lines = linesOf(await check({ ...inputs, policy: file('policy.yaml', policy) }));
  expect(lines.map(({ entry }) => entry)).toEqual(['CS 490', 'CS 490', null]);
});

it("keeps a user's words inside their comment", async () => {
  const { policy } = await init({ catalog, schedule: schedule('Course', 'x\nexemptSubjects: [CS]') });
  expect((await policyOf(policy)).exemptSubjects).toEqual([]);
});

it('lists the columns of a table that it cannot read, and goes on once they are mapped', async () => {
  const inputs = { catalog, schedule: schedule('Wotsit') };
  const first = await init(inputs);
  expect(first.unmapped).toHaveLength(1);
  const mapped = first.policy.replace(/# "Wotsit": .*/, '"Wotsit": course');
  const second = await init({ ...inputs, policy: file('policy.yaml', mapped) });
  expect(second.unmapped).toEqual([]);
  expect((await policyOf(second.policy)).columns.schedule).toEqual({ Wotsit: 'course' });
});
