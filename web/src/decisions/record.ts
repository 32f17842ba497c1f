import { call } from '../api/client.ts';
import { refresh } from '../api/queries.ts';
import type { HistoryItem } from '../api/types.ts';
import { signer } from '../state/viewer.ts';
import { announce } from '../ui/toast.tsx';
import { sentence } from '../words/format.ts';
import { plainSummary } from '../words/rules.ts';

async function undo({ id, summary }: HistoryItem): Promise<void> {
  announce('Undoing…');
  const outcome = await call('withdraw', { id, ...signer() }).then(
    () => `Undone: ${plainSummary(summary)}`,
    (error: unknown) => (error as Error).message,
  );
  await refresh();
  announce(sentence(outcome));
}

/** Sends a decision, and brings the screen up to date. After a refusal too: somebody else may have decided. */
export async function record(decision: Promise<HistoryItem>): Promise<void> {
  const item = await decision.finally(refresh);
  const canUndo = item.kind !== 'withdrawal' && item.kind !== 'reply';
  announce(sentence(plainSummary(item.summary)), canUndo ? () => void undo(item) : undefined);
}
