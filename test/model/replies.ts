import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function reply(parts = {}) {
  return {
    requisites: { quotes: [], value: '-' },
    enforcement: { quotes: [], value: 'none' },
    repeat: { quotes: [], value: 'unstated', number: null },
    crosslist: { quotes: [], value: '-' },
    grading: { quotes: [], value: [] },
    ...parts,
  };
}

export const SHIPPED = readFileSync(new URL('../../assets/labels/entries.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const ENFORCEMENT = {
  hard: 'required',
  'hard-with-consent': 'required-or-instructor',
  advisory: 'recommended',
  '?': 'unsure',
};

/** What a good model would say of a shipped entry, made from its label. Undefined for any other entry. */
export function labelledReply(input) {
  const row = SHIPPED.find(({ course }) => input.startsWith(`${course} `));
  if (!row) return undefined;
  const sentences = row.text.split(/(?<=\.) /);
  const naming = (codes) => sentences.filter((sentence) => codes.match(/\d+/g)?.some((n) => sentence.includes(n)));
  const [kind, amount] = row.repeat.split(' ');
  const value = { credits: 'credits-in-total', enrolments: 'times-in-total' }[kind] ?? kind;
  return {
    requisites: { quotes: naming(row.requisites), value: row.requisites },
    enforcement: { quotes: [row.text], value: ENFORCEMENT[row.enforcement] ?? row.enforcement },
    repeat: { quotes: [row.text], value, number: amount ? Number(amount) : null },
    crosslist: { quotes: naming(row.crosslist), value: row.crosslist },
    grading: { quotes: [row.text], value: row.grading === '-' ? [] : row.grading.split(', ') },
  };
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'catalint-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
