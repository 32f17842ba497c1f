import type { Db } from './tables.ts';

export async function getScanPage(db: Db, key: string): Promise<unknown> {
  const row = await db.selectFrom('scan_pages').select('body').where('key', '=', key).executeTakeFirst();
  return row && JSON.parse(row.body);
}

/** The first to store a page wins. */
export async function putScanPage(db: Db, key: string, page: unknown): Promise<void> {
  const insert = db.insertInto('scan_pages').values({ key, body: JSON.stringify(page) });
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}
