import { Link } from 'wouter';
import { useApi } from '../api/queries.ts';
import type { HistoryItem } from '../api/types.ts';
import { Records } from '../decisions/thread.tsx';
import { Withdraw } from '../decisions/withdraw.tsx';
import { to, useFilters, usePaging } from '../state/address.ts';
import { FilterBar, SearchFilter } from '../ui/filters.tsx';
import { Loaded } from '../ui/messages.tsx';
import { CopyLink, Page } from '../ui/page.tsx';
import { Paged } from '../ui/table.tsx';

const actions = ({ id, kind, finding, standing, summary }: HistoryItem) => (
  <>
    {finding && <Link href={to.finding(finding)}>See the finding</Link>}
    {standing && kind !== 'withdrawal' && <Withdraw id={id} what={`“${summary}”`} />}
  </>
);

export function HistoryPage() {
  const { q } = useFilters();
  const paging = usePaging();
  const history = useApi('history', { q, offset: paging.offset, limit: paging.limit });
  return (
    <Page
      title="History"
      lead="Who decided what, and when, across every check. Nothing is ever removed from it."
      actions={<CopyLink />}
    >
      <div className="card">
        <FilterBar>
          <SearchFilter placeholder="Name, course or words" />
        </FilterBar>
        <Loaded query={history}>
          {({ total, items }) => (
            <Paged
              paging={paging}
              total={total}
              noun="record"
              empty={q ? 'No record matches.' : 'Nobody has decided anything yet.'}
            >
              <Records items={items} more={actions} />
            </Paged>
          )}
        </Loaded>
      </div>
    </Page>
  );
}
