import { Link } from 'wouter';
import { useApi } from '../api/queries.ts';
import type { ExceptionView } from '../api/types.ts';
import { AcceptPattern } from '../decisions/exception.tsx';
import { Withdraw } from '../decisions/withdraw.tsx';
import { to, useFilters, usePaging } from '../state/address.ts';
import { useRun } from '../state/run.ts';
import { Badge } from '../ui/badges.tsx';
import { Filter, FilterBar, SearchFilter } from '../ui/filters.tsx';
import { Loaded } from '../ui/messages.tsx';
import { Page } from '../ui/page.tsx';
import { Paged, pageOf, Table } from '../ui/table.tsx';
import { capital, count, day } from '../words/format.ts';
import { ruleTitle } from '../words/rules.ts';

/** Those that need attention first. */
const STATES = {
  expired: 'Expired',
  unmatched: 'No longer matches',
  applies: 'Applies',
  elsewhere: 'Not in this check',
};
const TONES = { expired: 'warn', unmatched: 'warn', applies: 'good', elsewhere: 'plain' } as const;
const rankOf = ({ state }: ExceptionView): number => Object.keys(STATES).indexOf(state);

function Row({ view: { exception, state, findings } }: { view: ExceptionView }) {
  const { id, covers, pattern, reason, by, at, expires } = exception;
  const [rule = '', ...reach] = covers.split(' ');
  const course = pattern ? undefined : reach.slice(1).join(' ');
  return (
    <tr>
      <th scope="row">
        {course ?? capital(`everything ${reach.join(' ')}`)}
        <span className="under">{ruleTitle(rule)}</span>
      </th>
      <td>
        <p className="prose">{reason}</p>
        <span className="under">
          {by}, {day(at)}
        </span>
      </td>
      <td className="nowrap">{day(expires)}</td>
      <td>
        <Badge tone={TONES[state]}>{STATES[state]}</Badge>
        {findings > 0 && (
          <Link className="under" href={to.findings({ state: 'excepted', rule, q: course })}>
            {count(findings, 'finding')}
          </Link>
        )}
      </td>
      <td>
        <Withdraw id={id} what={`the exception ${covers}`} />
      </td>
    </tr>
  );
}

export function ExceptionsPage() {
  const exceptions = useApi('exceptions', { run: useRun().run.id });
  const { q = '', state } = useFilters();
  const paging = usePaging();
  const matches = (view: ExceptionView): boolean => {
    const { covers, reason, by } = view.exception;
    return (
      (!state || view.state === state) && `${covers} ${reason} ${by}`.toLowerCase().includes(q.trim().toLowerCase())
    );
  };
  return (
    <Page
      title="Exceptions"
      lead="A finding that a person has accepted stays listed, and holds nothing. The exception carries into later terms until it expires, or until the catalog or the schedule changes."
      actions={<AcceptPattern />}
    >
      <Loaded query={exceptions}>
        {(all) => {
          const shown = all.filter(matches).sort((a, b) => rankOf(a) - rankOf(b));
          return (
            <div className="card">
              {all.length > 0 && (
                <FilterBar>
                  <SearchFilter placeholder="Course, reason or name" />
                  <Filter name="state" label="State" choices={STATES} />
                </FilterBar>
              )}
              <Paged
                paging={paging}
                total={shown.length}
                noun="exception"
                empty={all.length > 0 ? 'No exception matches.' : 'There is none yet. Open a finding to accept it.'}
              >
                <Table label="Exceptions" columns={['Covers', 'Reason', 'Until', 'State', 'Action']}>
                  {pageOf(shown, paging).map((view) => (
                    <Row key={view.exception.id} view={view} />
                  ))}
                </Table>
              </Paged>
            </div>
          );
        }}
      </Loaded>
    </Page>
  );
}
