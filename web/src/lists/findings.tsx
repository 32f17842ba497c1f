import { Link } from 'wouter';
import { useApi } from '../api/queries.ts';
import type { FindingView, QueryOf } from '../api/types.ts';
import { to, type Paging } from '../state/address.ts';
import { useRun } from '../state/run.ts';
import { Badge, Severity } from '../ui/badges.tsx';
import { Unseen } from '../ui/fields.tsx';
import { Loaded } from '../ui/messages.tsx';
import { Paged, Table } from '../ui/table.tsx';
import { count, day, sectionsNamed } from '../words/format.ts';
import { ruleTitle } from '../words/rules.ts';

function FindingRow({ finding }: { finding: FindingView }) {
  const { id, course, title, sections, rule, message, exception, change, comments } = finding;
  return (
    <tr>
      <th scope="row">
        {course}
        <span className="under">{title}</span>
      </th>
      <td>
        <Link href={to.finding(id)} className="strong">
          {ruleTitle(rule)}
          <Unseen> for {course}</Unseen>
        </Link>{' '}
        {change === 'new' && <Badge tone="info">New</Badge>}
        <p>{message}</p>
        <span className="under">
          {[
            sectionsNamed(sections),
            comments > 0 && count(comments, 'comment'),
            exception && `accepted by ${exception.by} until ${day(exception.expires)}`,
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </td>
      <td>
        <Severity {...finding} />
      </td>
    </tr>
  );
}

export function FindingList({
  filters,
  paging,
  empty = 'No finding matches.',
}: {
  filters: QueryOf<'findings'>;
  paging: Paging;
  empty?: string;
}) {
  const findings = useApi('findings', { run: useRun().run.id, ...filters, offset: paging.offset, limit: paging.limit });
  return (
    <Loaded query={findings}>
      {({ total, items }) => (
        <Paged paging={paging} total={total} noun="finding" empty={empty}>
          <Table label="Findings" columns={['Course', 'Finding', 'Severity']} className="findings">
            {items.map((finding) => (
              <FindingRow key={finding.id} finding={finding} />
            ))}
          </Table>
        </Paged>
      )}
    </Loaded>
  );
}
