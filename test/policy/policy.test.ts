import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { policySchema } from '../../src/app/init.ts';
import { loadPolicy, loadWholePolicyFile } from '../../src/app/sources.ts';
import { BUILT_IN_POLICIES } from '../../src/domain/policy.ts';
import { InputError } from '../../src/domain/input-error.ts';
import { policyOf } from '../rules/harness.ts';

const event = (name, ...rows) => ['BEGIN:VEVENT', `SUMMARY:${name}`, ...rows, 'END:VEVENT'];
const calendar = (...events) => ['BEGIN:VCALENDAR', 'VERSION:2.0', ...events.flat(), 'END:VCALENDAR', ''].join('\r\n');
const withCalendar = (text, more = '') => policyOf(`calendar:\n  holidays: ${JSON.stringify(text)}\n${more}`);
const BREAK = event('Autumn break', 'DTSTART;VALUE=DATE:20261125', 'DTEND;VALUE=DATE:20261128');
const BREAK_DATES = [{ start: '2026-11-25', end: '2026-11-27' }];

describe('a policy file', () => {
  it('takes a key with nothing under it as absent', async () => {
    const policy = await policyOf('rules:\n  # C-7: warning\ncolumns:\n  catalog:\ncontactMinutes:\n  perCredit:\n');
    expect(policy).toMatchObject({ ...BUILT_IN_POLICIES.standard });
  });

  it('survives being stored as JSON', async () => {
    const policy = await policyOf('graduateFrom: 500\nscopes: [{ levels: [graduate, 300+], rules: { C-4: off } }]');
    expect(JSON.parse(JSON.stringify(policy))).toEqual(policy);
  });

  it.each([
    [
      'extends: standard\nexemptSubject: [A]',
      ':2: exemptSubject: this is not a policy key; did you mean exemptSubjects?',
    ],
    [
      'contactMinutes:\n  perCredit: 750\n  zebra: 1',
      ':3: contactMinutes.zebra: this is not a policy key; the keys here are perCredit,',
    ],
    ['rules:\n  CREDIT-HOURS-WRONG: off', ':2: rules.CREDIT-HOURS-WRONG: this is not a policy key; did you mean C-4?'],
    ['rules:\n  C-4: never', ':2: rules.C-4: this should be error, warning or off'],
    ['exemptSubjects: ADMN', ':1: exemptSubjects: this should be a list'],
    ['contactMinutes: { tolerance: 5 }', 'such as 0.05'],
    [
      'calendar:\n  holidays:\n    - 2026-09-07\n    - 9/8/2026',
      ':4: calendar.holidays: this should be a date, written like 2026-08-24',
    ],
    ['calendar:\n  holidays:\n    - { start: 2026-09-07 }', ':3: calendar.holidays.end'],
    ['calendar: { start: 2026-02-30, end: 2026-05-01 }', 'calendar.start: this should be a date'],
    ['calendar: { start: 2026-12-01, end: 2026-08-01 }', 'it ends before it starts'],
    ['calendar: { start: 2026-12-01 }', 'give both start and end'],
    ['calendar: { holidays: days.ics }', 'only a policy on disk can name a file'],
    ['scopes:\n  - rules: { C-4: off }', ':2: scopes: a scope needs subjects, levels or types'],
    [
      'scopes:\n  - subjects: [A]\n    rules: {}\n  - levels: [graduate]\n    rules: {}',
      ':4: scopes.levels: campuses number',
    ],
    ['scopes: [{ levels: [500-300], rules: {} }]', 'it ends before it starts'],
    ['equivalents:\n  - [CS 101, Calculus]', ':2: equivalents: this should be a course code'],
    ['departments:\n  A: [CS]\n  B: [cs]', ':3: departments.B: CS is in two departments'],
    ['rules: {}\nrules: {}', ':2: this is not valid YAML'],
    ['Course,Title\nCS 1,Logic', ':1: this is not a policy'],
    ['rules: *none', 'this is not valid YAML'],
  ])('refuses %j', async (yaml, message) => {
    const error = await policyOf(yaml).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
  });

  it('has its JSON Schema published; "catalint schema" prints it anew', async () => {
    expect(JSON.parse(readFileSync('docs/policy.schema.json', 'utf8'))).toEqual(await policySchema());
  });

  it('has every key, and only examples that load, in its page', async () => {
    const page = readFileSync('docs/policy.md', 'utf8');
    for (const key of Object.keys((await policySchema()).properties)) expect(page).toContain(`\`${key}\``);
    const examples = [...page.matchAll(/```yaml\n(.*?)```/gs)]
      .map(([, yaml]) => yaml)
      .filter((yaml) => !yaml.includes('.ics'));
    expect(await Promise.all(examples.map(policyOf))).not.toHaveLength(0);
  });
});

describe('holidays from iCalendar', () => {
  it.each([
    ['an end that is not included', [BREAK], BREAK_DATES],
    ['one day', [event('Labor Day', 'DTSTART;VALUE=DATE:20260907')], [{ start: '2026-09-07', end: '2026-09-07' }]],
    ['midnight to midnight', [event('Recess', 'DTSTART:20261125T000000', 'DTEND:20261128T000000')], BREAK_DATES],
    [
      'no timed or cancelled events',
      [
        BREAK,
        event('Senate', 'DTSTART:20260908T140000', 'DTEND:20260908T160000'),
        event('Picnic', 'DTSTART;VALUE=DATE:20260909', 'STATUS:CANCELLED'),
      ],
      BREAK_DATES,
    ],
    [
      'a yearly rule',
      [event('Labor Day', 'DTSTART;VALUE=DATE:20250901', 'RRULE:FREQ=YEARLY;COUNT=2;BYMONTH=9;BYDAY=1MO')],
      [
        { start: '2025-09-01', end: '2025-09-01' },
        { start: '2026-09-07', end: '2026-09-07' },
      ],
    ],
  ])('reads %s', async (_, events, holidays) => {
    expect((await withCalendar(calendar(...events))).calendar.holidays).toEqual(holidays);
  });

  it('takes a day of classes for no holiday', async () => {
    const text = calendar(event('Classes begin', 'DTSTART;VALUE=DATE:20260824'), BREAK);
    await expect(withCalendar(text)).rejects.toThrow('"Classes begin" does not look like a holiday');
    expect((await withCalendar(text, '  holidayEvents: [Break]')).calendar.holidays).toEqual(BREAK_DATES);
  });

  it.each([
    ['BEGIN:VCALENDAR\nnonsense', 'not valid iCalendar'],
    [calendar(), 'no all-day event'],
    [
      calendar(event('Never', 'DTSTART;VALUE=DATE:20260130', 'RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30')),
      'list its dates',
    ],
  ])('refuses a calendar: %#', async (text, message) => {
    await expect(withCalendar(text)).rejects.toThrow(message);
  });

  it('finds the file beside the policy, and keeps its text with a stored policy', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'catalint-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'policy.yaml');
    writeFileSync(path, 'calendar: { holidays: days.ics }');
    writeFileSync(join(folder, 'days.ics'), calendar(BREAK));
    for (const source of [path, await loadWholePolicyFile(path)])
      expect((await loadPolicy(source)).calendar.holidays).toEqual(BREAK_DATES);
  });
});
