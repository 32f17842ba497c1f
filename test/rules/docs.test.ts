import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LINT_LEVELS } from '../../src/domain/lint.ts';
import { RULE_NAMES } from '../../src/domain/rule-names.ts';
import { check } from '../../src/index.ts';
import { file, linesOf } from './harness.ts';

const read = (path) => readFileSync(path, 'utf8');

describe.each(Object.entries(RULE_NAMES))('the page for %s', (rule, { finding, level }) => {
  const name = finding.toLowerCase();

  it('is in the index with its level, and the rule has a test of the same name', () => {
    expect(read('docs/rules/README.md')).toMatch(
      new RegExp(String.raw`\| ${rule} +\| \[${finding}\]\(${name}\.md\) +\| ${level} `),
    );
    expect(existsSync(`test/rules/${name}.test.ts`)).toBe(true);
  });

  it('shows a wrong example that gets the message quoted, and a right one that gets nothing', async () => {
    const page = read(`docs/rules/${name}.md`);
    const [catalog, wrong, right] = [...page.matchAll(/```csv\n(.*?)```/gs)].map(([, text]) =>
      file('example.csv', text),
    );
    async function resultsOf(schedule) {
      const report = await check({ catalog, schedule, policy: file('policy.yaml', `rules: { ${rule}: error }`) });
      const ofSections = linesOf(report).flatMap(({ findings, reviews }) => [...findings, ...reviews]);
      return [...ofSections, ...report.packets.flatMap((packet) => packet.course_findings)];
    }
    expect((await resultsOf(wrong)).map((each) => [each.rule, each.message])).toEqual([
      [rule, /^> (.*)$/m.exec(page)[1]],
    ]);
    expect(await resultsOf(right)).toEqual([]);
  });
});

it.each(Object.keys(LINT_LEVELS))('documents %s', (finding) => {
  expect(read('docs/lint.md')).toContain(`\`${finding}\``);
});

it('documents every notice that the rules give', () => {
  const sources = readdirSync('src/rules/inputs').map((name) => read(`src/rules/inputs/${name}`));
  const notices = [...sources.join('').matchAll(/notice: '([A-Z-]+)'/g)].map(([, notice]) => notice);
  expect(notices.length).toBeGreaterThan(5);
  for (const notice of notices) expect(read('docs/rules/README.md')).toContain(`\`${notice}\``);
});
