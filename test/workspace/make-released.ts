// Writes this version's workspace, which every later version must open. Never rewrite one that was released.
// From the project's root: npx tsx test/workspace/make-released.ts test/workspace/released/VERSION
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { check, openWorkspace } from '../../src/index.ts';

const [out] = process.argv.slice(2);
if (!out || existsSync(out)) throw new Error('give a new folder');
const place = mkdtempSync(join(tmpdir(), 'catalint-'));
const workspace = await openWorkspace({ workspace: place });
const by = 'Registrar';
const acceptance = { reason: 'Approved by the senate', expires: '2999-12-31', by };
const checkOf = (schedule) =>
  check({ workspace: place, by, catalog: 'examples/catalog.csv', schedule, policy: 'examples/policy.yaml' });

await check({ workspace: place, packets: 'examples/packet.txt' });
await checkOf('examples/schedule.csv');
await checkOf('examples/schedule-revised.csv');
const [first, second] = (await workspace.findings({ severity: 'error' })).items;
await workspace.accept({ finding: first.id, ...acceptance });
await workspace.acceptPattern({ rule: 'C-4', subject: 'BIOL', level: 400, ...acceptance });
await workspace.confirm({ entry: 'BIOL 220', field: 'requisites', text: 'BIOL 101 and CHEM 110', by });
await workspace.comment({ finding: second.id, text: 'Asked the chair', by });
const reply = `Packet,Finding ID,Reply\n${second.packet},${second.id},We will mend it`;
await workspace.readReplies({ file: { name: 'replies.csv', bytes: Buffer.from(reply) }, by: 'Chair' });
await workspace.addFinding({ packet: 'CHEM', course: 'CHEM 110', message: 'The laboratory has no room', by });
const mistake = await workspace.addFinding({ packet: 'HIST', message: 'A mistake', by });
await workspace.withdraw({ id: mistake.id, reason: 'Wrong department', by });
for (const { id } of (await workspace.overview()).packets)
  await workspace.signOff({ packet: id, note: 'Checked with the chair', by });

mkdirSync(out, { recursive: true });
await workspace.export({ out: join(out, 'export.jsonl.gz') });
const shown = {
  runs: await workspace.runs(),
  history: await workspace.history(),
  findings: await workspace.findings(),
  changes: await workspace.changes(),
  labels: await workspace.labels(),
  findingIds: (await workspace.findings({ run: 2 })).items.map(({ id }) => id),
};
writeFileSync(join(out, 'shown.json.gz'), gzipSync(JSON.stringify(shown)));
await workspace.close();
writeFileSync(join(out, 'catalint.db.gz'), gzipSync(readFileSync(join(place, 'catalint.db'))));
rmSync(place, { recursive: true });
