import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { renderReport, REPORT_FORMATS } from '../../src/app/render.ts';
import { openWorkspace } from '../../src/index.ts';
import { atEnd, newFolder, newWorkspace, STORES } from './support.ts';

const RELEASED = 'test/workspace/released';

describe.each(readdirSync(RELEASED))('the workspace that %s wrote', (version) => {
  const unpacked = (name) => gunzipSync(readFileSync(join(RELEASED, version, name)));

  async function expectWhole(workspace) {
    for (const [method, shown] of Object.entries(JSON.parse(unpacked('shown.json.gz'))))
      expect(await workspace[method](), method).toMatchObject(shown);
    for (const { id } of await workspace.runs()) {
      const report = await workspace.report({ run: id });
      for (const format of REPORT_FORMATS) expect([...(await renderReport(report, format))]).not.toEqual([]);
    }

    // This checks the stored files again with today's code, and what was decided must still apply.
    await workspace.confirm({ entry: 'BIOL 101', field: 'crosslist', text: 'none', by: 'Registrar' });
    const { packets, inputs } = await workspace.overview();
    expect(inputs.map(({ notice }) => notice)).not.toContain('NOT-RECHECKED');
    expect(packets.find(({ department }) => department === 'BIOL').sign_off.state).toBe('current');
    expect((await workspace.exceptions()).map(({ state }) => state)).toEqual(['applies', 'applies']);
    expect((await workspace.entry({ id: 'BIOL 220' })).readings).toContainEqual(
      expect.objectContaining({ field: 'requisites', reader: 'person' }),
    );
  }

  test('opens whole', async () => {
    const folder = newFolder();
    writeFileSync(join(folder, 'catalint.db'), unpacked('catalint.db.gz'));
    const workspace = await openWorkspace({ workspace: folder });
    atEnd(() => workspace.close());
    await expectWhole(workspace);
  });

  test.each(STORES)('restores whole into %s', async (store) => {
    const { workspace } = await newWorkspace(store);
    await workspace.restore({ file: join(RELEASED, version, 'export.jsonl.gz') });
    await expectWhole(workspace);
  });
});
