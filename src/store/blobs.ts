import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { NotFoundError } from '../domain/workspace-errors.ts';
import type { Db } from './tables.ts';

const PART_BYTES = 2 ** 20;

export function hashOfBytes(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

export async function hasBlob(db: Db, hash: string): Promise<boolean> {
  return (await db.selectFrom('blobs').select('part').where('hash', '=', hash).executeTakeFirst()) !== undefined;
}

/** Keeps content under its hash, so once however often it is given. */
export async function putBlob(db: Db, content: Uint8Array | string): Promise<string> {
  const hash = hashOfBytes(content);
  if (await hasBlob(db, hash)) return hash;
  const packed = await promisify(gzip)(content, { level: 3 });
  await db.transaction().execute(async (tx) => {
    for (let part = 0; part * PART_BYTES < packed.length; part++) {
      const bytes = packed.subarray(part * PART_BYTES, (part + 1) * PART_BYTES);
      const insert = tx.insertInto('blobs').values({ hash, part, bytes });
      const added = await insert
        .onConflict((conflict) => conflict.doNothing())
        .returning('part')
        .execute();
      // Another writer got there first, and its parts must not be mixed with these.
      if (added.length === 0) return;
    }
  });
  return hash;
}

export async function getBlob(db: Db, hash: string): Promise<Buffer> {
  const parts = await db.selectFrom('blobs').select('bytes').where('hash', '=', hash).orderBy('part').execute();
  if (parts.length === 0) throw new NotFoundError('the workspace has no such file; upload it again');
  return promisify(gunzip)(Buffer.concat(parts.map(({ bytes }) => new Uint8Array(bytes))));
}
