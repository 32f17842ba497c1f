import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { afterAll } from 'vitest';
import { check, openWorkspace } from '../../src/index.ts';

// The processes that the server forks read the TypeScript sources too.
process.env.NODE_OPTIONS = `--import ${new URL('../../node_modules/tsx/dist/loader.mjs', import.meta.url).href}`;

export const POSTGRES = process.env.CATALINT_TEST_POSTGRES;
export const STORES = POSTGRES ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

const cleanUps = [];
export const atEnd = (cleanUp) => cleanUps.push(cleanUp);
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'catalint-'));
  atEnd(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function administer(statement) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function newPlace(store = 'SQLite') {
  if (store === 'SQLite') return newFolder();
  const url = new URL(POSTGRES);
  const name = `catalint_${randomUUID().replaceAll('-', '')}`;
  url.pathname = name;
  await administer(`create database ${name}`);
  atEnd(() => administer(`drop database ${name} with (force)`));
  return url.href;
}

export const file = (name, text) => ({ name, bytes: Buffer.from(text) });

export const UNCLEAR = 'BIOL 101 is required or merely recommended, as the dean sees fit.';

export const CATALOG = [
  'Course,Title,Credits,Description',
  'BIOL 101,Cells,4,Cells and tissues.',
  'BIOL 410,Lakes,3,Lakes and streams.',
  'ART 110,Drawing,3,Line and tone.',
  `ART 210,Painting,3,"${UNCLEAR}"`,
].join('\n');

/** Rows are `subject,number,section,credits`, and perhaps a restriction. CRNs differ from call to call. */
let crn = 10_000;
export function schedule(rows, { term = 'Fall 2026', crns = () => crn++ } = {}) {
  const extra = rows[0].split(',').length > 4 ? ',Restriction' : '';
  const lines = rows.map((row) => `${term},${crns(row)},${row}`);
  return file('schedule.csv', [`Term,CRN,Subject,Number,Section,Credits${extra}`, ...lines].join('\n'));
}

/** Two sections of BIOL 101 and one of ART 110 have the wrong credits. */
export const FAULTY = ['BIOL,101,01,3', 'BIOL,101,02,3', 'BIOL,410,01,3', 'ART,110,01,2'];
export const ACCEPTANCE = { reason: 'Approved by the senate', expires: '2099-12-31', by: 'Registrar' };

export async function newWorkspace(store) {
  const place = await newPlace(store);
  const workspace = await openWorkspace({ workspace: place });
  atEnd(() => workspace.close());
  const run = (rows, { catalog = CATALOG, policy, ...options } = {}) =>
    check({ workspace: place, policy, catalog: file('catalog.csv', catalog), schedule: schedule(rows, options) });
  const findingOf = async (q) => (await workspace.findings({ q })).items[0];
  return { place, workspace, run, findingOf };
}

export const verdicts = ({ packets }) => Object.fromEntries(packets.map((one) => [one.department, one.recommendation]));

const MAIN = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url));

export function startCommand(args, env = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], { env: { ...process.env, DATABASE_URL: '', ...env } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (data) => (output[stream] += data));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  atEnd(() => child.kill('SIGKILL'));
  return { child, output, ended };
}

export const command = (args, env) => startCommand(args, env).ended;
