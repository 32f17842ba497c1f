import type { Minutes, Requisite } from '../api/types.ts';
import { Card } from '../ui/page.tsx';
import { NumberCell, Table } from '../ui/table.tsx';
import { Marked } from './entry-text.tsx';
import { differenceFrom, jointOf, partsOf } from './tree-difference.ts';

const TIMINGS = { before: '', 'before-or-with': 'before or in the same term', with: 'in the same term' };

function wordsOf(node: Requisite): string {
  if ('condition' in node) return node.condition;
  if (!('course' in node)) return jointOf(node);
  return [node.course, node.minGrade && `${node.minGrade} or better`, node.timing && TIMINGS[node.timing]]
    .filter(Boolean)
    .join(', ');
}

function Branch({ node, differenceAt }: { node: Requisite; differenceAt: (node: Requisite) => string | undefined }) {
  const parts = partsOf(node);
  const difference = differenceAt(node);
  return (
    <li>
      <span className={parts.length > 0 ? 'joint' : undefined}>
        <Marked when={difference !== undefined}>{wordsOf(node)}</Marked>
      </span>{' '}
      <span className="source">{'condition' in node ? 'not a course, so not compared' : difference}</span>
      {parts.length > 0 && (
        <ul>
          {parts.map((part, index) => (
            <Branch key={index} node={part} differenceAt={differenceAt} />
          ))}
        </ul>
      )}
    </li>
  );
}

export function RequisiteTree({
  title,
  tree,
  other,
}: {
  title: string;
  tree: Requisite | null;
  other: Requisite | null;
}) {
  return (
    <Card title={title}>
      {tree ? (
        <ul className="tree">
          <Branch node={tree} differenceAt={differenceFrom(other)} />
        </ul>
      ) : (
        <p>
          <mark>Nothing</mark>
        </p>
      )}
    </Card>
  );
}

export function MinutesSum({ minutes: { parts, total, required } }: { minutes: Minutes }) {
  const line = (label: string, value: number, className?: string) => (
    <tr className={className}>
      <th scope="row">{label}</th>
      <NumberCell value={value} />
    </tr>
  );
  return (
    <Card title="The sum">
      <Table label="Contact minutes" columns={['Meetings', '#Minutes']} className="sum">
        {parts.map(({ label, minutes }, index) => (
          <tr key={index}>
            <td>{label}</td>
            <NumberCell value={minutes} />
          </tr>
        ))}
        {line('Scheduled in all', total, 'total')}
        {line('Required', required)}
        {line('Short by', required - total, 'short')}
      </Table>
    </Card>
  );
}
