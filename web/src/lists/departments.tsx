import { Link } from 'wouter';
import type { PacketSummary } from '../api/types.ts';
import { oneOf, to, useFilters, usePaging } from '../state/address.ts';
import { useRun } from '../state/run.ts';
import { Badge, SignOffState, Verdict } from '../ui/badges.tsx';
import { Filter, FilterBar, SearchFilter } from '../ui/filters.tsx';
import { Card } from '../ui/page.tsx';
import { NumberCell, Paged, pageOf, Table } from '../ui/table.tsx';
import { departmentChoices } from '../words/departments.ts';
import { plainWhy } from '../words/format.ts';

const FILTERS_FROM = 12;
const VIEWS = { hold: 'On HOLD', ready: 'Ready to sign off', signed: 'Signed off' };

export const isSigned = ({ sign_off }: PacketSummary): boolean => sign_off?.state === 'current';
export const isHeld = ({ recommendation }: PacketSummary): boolean => recommendation === 'HOLD';
const IN_VIEW = {
  hold: isHeld,
  ready: (packet: PacketSummary) => !isHeld(packet) && !isSigned(packet),
  signed: isSigned,
};

/** Those on HOLD first. */
export function Departments() {
  const { packets } = useRun();
  const { q = '', show } = useFilters();
  const paging = usePaging(60);
  const view = oneOf(VIEWS, show);
  const names = departmentChoices(packets);
  const nameOf = ({ id }: PacketSummary): string => names[id] ?? id;
  const shown = packets
    .filter(
      (packet) => (!view || IN_VIEW[view](packet)) && nameOf(packet).toLowerCase().includes(q.trim().toLowerCase()),
    )
    .sort((a, b) => Number(isHeld(b)) - Number(isHeld(a)) || nameOf(a).localeCompare(nameOf(b)));
  return (
    <Card title="Departments">
      {(packets.length >= FILTERS_FROM || q || view) && (
        <FilterBar>
          <SearchFilter placeholder="Department" />
          <Filter name="show" label="Show" choices={VIEWS} />
        </FilterBar>
      )}
      <Paged paging={paging} total={shown.length} noun="department" empty="No department matches.">
        <Table
          label="Departments"
          columns={['Department', 'Verdict', '#Sections', '#Errors', '#Warnings', '#To review', 'Sign-off']}
          className="departments"
        >
          {pageOf(shown, paging).map((packet) => (
            <tr key={packet.id}>
              <th scope="row">
                <Link href={to.department(packet.id)}>{nameOf(packet)}</Link>{' '}
                {packet.notes.length > 0 && <Badge tone="warn">Build note</Badge>}
              </th>
              <td>
                <Verdict of={packet.recommendation} />
                {isHeld(packet) && packet.totals.errors + packet.totals.review_sections === 0 && (
                  <span className="under">{plainWhy(packet.why)}</span>
                )}
              </td>
              <NumberCell value={packet.totals.sections} />
              <NumberCell value={packet.totals.errors} />
              <NumberCell value={packet.totals.warnings} />
              <NumberCell value={packet.totals.review_sections} />
              <td>
                <SignOffState mark={packet.sign_off} />
              </td>
            </tr>
          ))}
        </Table>
      </Paged>
    </Card>
  );
}
