import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { runCommandLine } from '../../src/cli/program.ts';
import { labelledReply, temporaryFolder } from '../model/replies.ts';
import { startModelServer } from '../model/server.ts';

async function catalint(...args) {
  let output = '';
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((output += text) || true));
  vi.spyOn(console, 'error').mockImplementation((text) => (output += `${text}\n`));
  await runCommandLine(args);
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  vi.restoreAllMocks();
  return { status, output };
}

const ended = (status, words) => ({ status, output: expect.stringContaining(words) });

afterEach(() => vi.unstubAllEnvs());

test('the gate exits 0 for the same result, 1 for a regression and 2 for other data', async () => {
  const [labels, baseline, policy] = ['labels.jsonl', 'run.jsonl', 'policy.yaml'].map((name) =>
    join(temporaryFolder(), name),
  );
  writeFileSync(
    labels,
    JSON.stringify({ course: 'ART 1', text: 'May be repeated three times.', repeat: 'enrolments 4' }),
  );
  writeFileSync(policy, 'prose: { repeatedTimes: in-total }');
  const gate = (...more) => catalint('eval', 'prose', labels, '--no-model', ...more);
  expect(await gate('--save', labels)).toEqual(ended(2, 'among the inputs'));
  expect(await gate('--save', baseline)).toEqual(ended(0, 'floor: naive phrases'));
  expect(await gate('--baseline', baseline)).toEqual(ended(0, 'There is no regression.'));
  expect(await gate('--baseline', baseline, '--policy', policy)).toEqual(
    ended(1, 'expected enrolments 4; got enrolments 3'),
  );
  writeFileSync(labels, readFileSync(labels, 'utf8').replace('three', '3'));
  expect(await gate('--baseline', baseline)).toEqual(ended(2, 'different data'));
});

test('a model is priced, qualified, summed up and forgotten, and its key is in no output or store', async () => {
  const { url, requests } = await startModelServer(({ input }) => ({ json: labelledReply(input) }));
  const workspace = temporaryFolder();
  const variables = { CATALINT_MODEL: 'small', CATALINT_MODEL_URL: url, CATALINT_MODEL_KEY: 'sk-test-secret' };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  async function model(...args) {
    const result = await catalint('model', ...args, '--workspace', workspace);
    expect(result.output).not.toContain('sk-test');
    return result;
  }
  expect(await model('qualify', '--dry-run')).toEqual(ended(0, 'at most 200'));
  expect(requests).toEqual([]);
  expect(await model('qualify', '--sample', '10')).toEqual(ended(1, 'NOT QUALIFIED'));
  expect(await model('qualify')).toEqual(ended(0, '\nQUALIFIED.'));
  expect(await model('stats')).toEqual(ended(0, 'ok 200'));
  expect(readFileSync(join(workspace, 'catalint.db'), 'latin1')).not.toContain('sk-test');
  await model('forget');
  expect(await model('qualify', '--dry-run')).toEqual(ended(0, 'not qualified'));
});

test.each(['stats', 'forget'])('model %s refuses a misspelt workspace', async (command) => {
  const workspace = join(temporaryFolder(), 'misspelt');
  expect(await catalint('model', command, '--workspace', workspace)).toEqual(ended(2, 'no workspace here'));
});
