import { expect, test } from 'vitest';
import { statsOf } from '../../src/model/stats.ts';

const USUAL = {
  purpose: 'read',
  model: 'small',
  outcome: 'ok',
  retries: 0,
  cost: 0.01,
  inputTokens: 100,
  cachedTokens: 80,
  outputTokens: 10,
};
const run = (name, calls, change = () => ({})) =>
  Array.from({ length: calls }, (_, index) => ({ ...USUAL, run: name, latencyMs: index + 1, ...change(index) }));

test('sums the calls', () => {
  expect(statsOf(run('a', 100, (index) => (index < 2 ? { outcome: 'invalid', retries: 2 } : {})))).toMatchObject({
    calls: 100,
    outcomes: { ok: 98, invalid: 2 },
    retries: 4,
    cachedTokens: 8000,
    cost: expect.closeTo(1),
    medianMs: 50,
    p95Ms: 95,
  });
});

test.each([
  ['nothing changed', () => ({}), []],
  ['one retry', (index) => ({ retries: index === 0 ? 1 : 0 }), []],
  [
    'retries, though all succeed',
    (index) => ({ retries: index % 2 }),
    ['50% of the last 30 calls needed a retry, up from 0%'],
  ],
  ['invalid replies', (index) => (index < 6 ? { outcome: 'invalid' } : {}), [expect.stringMatching(/^20% .* invalid/)]],
  ['dearer calls', () => ({ cost: 0.02 }), ['a call now costs 0.020, up from 0.010']],
])('the latest run has %s', (_, change, warnings) => {
  expect(statsOf([...run('a', 60), ...run('b', 30, change)]).warnings).toEqual(warnings);
});
