import { Link } from 'wouter';
import { useApi } from '../api/queries.ts';
import type { ChangesView } from '../api/types.ts';
import { FindingList } from '../lists/findings.tsx';
import { to, usePaging } from '../state/address.ts';
import { useRun } from '../state/run.ts';
import { Loaded } from '../ui/messages.tsx';
import { Card, CopyLink, Page } from '../ui/page.tsx';
import { Paged, pageOf, Table } from '../ui/table.tsx';
import { number, sectionsNamed } from '../words/format.ts';
import { ruleTitle } from '../words/rules.ts';

const PER_PAGE = 10;

function Gone({ label, findings, param }: { label: string; findings: ChangesView['fixed']; param: string }) {
  const paging = usePaging(PER_PAGE, param);
  return (
    <Paged paging={paging} total={findings.length} noun="finding" empty="Nothing was fixed.">
      <Table label={label} columns={['Course', 'What it was']} className="findings">
        {pageOf(findings, paging).map(({ course, sections, rule, message }, index) => (
          <tr key={index}>
            <th scope="row">
              {course}
              <span className="under">{sectionsNamed(sections)}</span>
            </th>
            <td>
              <span className="strong">{ruleTitle(rule)}</span>
              <p>{message}</p>
            </td>
          </tr>
        ))}
      </Table>
    </Paged>
  );
}

export function ChangesPage() {
  const changes = useApi('changes', { run: useRun().run.id });
  const paging = usePaging(PER_PAGE);
  return (
    <Loaded query={changes}>
      {({ since_run, new: added, still_open, fixed, not_rechecked }) =>
        since_run === null ? (
          <Page
            title="What changed"
            lead="This is the first check of these departments in this term. After the next one, this page lists what is new and what was fixed."
          />
        ) : (
          <Page
            title="What changed"
            actions={<CopyLink />}
            lead={
              <>
                Since <Link href={`~/checks/${since_run}/`}>check {since_run}</Link>: {number(added)} new,{' '}
                {number(fixed.length)} fixed and{' '}
                <Link href={to.findings({ change: 'still-open' })}>{number(still_open)} still open</Link>.
              </>
            }
          >
            <Card title="New">
              <FindingList filters={{ change: 'new' }} paging={paging} empty="Nothing is new." />
            </Card>
            <Card title="Fixed">
              <Gone label="Fixed" findings={fixed} param="fixed-page" />
            </Card>
            {not_rechecked.length > 0 && (
              <Card title="Not checked again">
                <p className="hint">
                  These are gone only because this check could not look at them. They may still be wrong.
                </p>
                <Gone label="Not checked again" findings={not_rechecked} param="unchecked-page" />
              </Card>
            )}
          </Page>
        )
      }
    </Loaded>
  );
}
