import type { ReactNode } from 'react';
import { call } from '../api/client.ts';
import type { HistoryItem } from '../api/types.ts';
import { useRun } from '../state/run.ts';
import { signer, useViewer } from '../state/viewer.ts';
import { Badge } from '../ui/badges.tsx';
import { TextArea } from '../ui/fields.tsx';
import { moment } from '../words/format.ts';
import { plainSummary } from '../words/rules.ts';
import { DecisionForm } from './decision-form.tsx';

export function Records({ items, more }: { items: readonly HistoryItem[]; more?: (item: HistoryItem) => ReactNode }) {
  return (
    <ol className="records">
      {items.map((item) => (
        <li key={item.id} className="record">
          <p className="source">
            <strong>{item.by}</strong>
            <time dateTime={item.at}>{moment(item.at)}</time>
          </p>
          <div>
            <p>
              {plainSummary(item.summary)}{' '}
              {!item.standing && item.kind !== 'withdrawal' && <Badge tone="plain">No longer stands</Badge>}
            </p>
            {item.text && <p className="said">{item.text}</p>}
          </div>
          {more && <p className="row">{more(item)}</p>}
        </li>
      ))}
    </ol>
  );
}

export function Thread({ finding, history }: { finding: string; history: readonly HistoryItem[] }) {
  const { run } = useRun();
  const { isStaff } = useViewer();
  return (
    <div className="stack">
      {history.length > 0 && <Records items={history} />}
      <DecisionForm
        action={isStaff ? 'Add comment' : 'Send reply'}
        send={(answer) => call('comment', { run: run.id, finding, text: answer('text'), ...signer() })}
      >
        <TextArea
          label={isStaff ? 'Comment' : "Reply to the registrar's office"}
          name="text"
          rows={2}
          required
          hint={isStaff && 'The department can read it too.'}
        />
      </DecisionForm>
    </div>
  );
}
