import type { Decision, Recorded } from '../domain/decisions.ts';
import { ConflictError } from '../domain/workspace-errors.ts';
import { exclusively } from './dialect.ts';
import { lastId, type Db, type WorkspaceTables } from './tables.ts';

export interface Proposal {
  readonly topic: string;
  readonly by: string;
  readonly decision: Decision;
  /** The id of the topic's last decision as the decider saw it, or 0. Undefined accepts whatever is there. */
  readonly revision?: number | undefined;
}

function recordedOf({ body, ...columns }: WorkspaceTables['history']): Recorded {
  return { ...(JSON.parse(body) as Decision & { by: string }), ...columns };
}

export async function historyAfter(db: Db, id: number): Promise<Recorded[]> {
  return (await db.selectFrom('history').selectAll().where('id', '>', id).orderBy('id').execute()).map(recordedOf);
}

async function refuseIfOvertaken(tx: Db, { topic, revision }: Proposal): Promise<void> {
  if (revision === undefined) return;
  const onTopic = tx.selectFrom('history').selectAll().where('topic', '=', topic);
  const last = await onTopic.orderBy('id', 'desc').limit(1).executeTakeFirst();
  if ((last?.id ?? 0) === revision) return;
  const who = last ? `${recordedOf(last).by} decided this in the meantime` : 'this has changed in the meantime';
  throw new ConflictError(`${who}; look at it again before you decide`);
}

/** Records all of the proposals, or none. */
export function appendToHistory(db: Db, proposals: readonly Proposal[]): Promise<Recorded[]> {
  return exclusively(db, async (tx) => {
    const recorded: Recorded[] = [];
    let id = await lastId(tx, 'history');
    for (const proposal of proposals) {
      await refuseIfOvertaken(tx, proposal);
      const { topic, by, decision } = proposal;
      const row = { id: ++id, topic, at: new Date().toISOString(), body: JSON.stringify({ ...decision, by }) };
      await tx.insertInto('history').values(row).execute();
      recorded.push(recordedOf(row));
    }
    return recorded;
  });
}
