import { useRef, type ReactNode } from 'react';
import { setFilters, type Paging } from '../state/address.ts';
import { count, number } from '../words/format.ts';
import { Empty } from './page.tsx';

interface TableProps {
  readonly label: string;
  /** A heading that starts with `#` stands over numbers. */
  readonly columns: readonly (string | false)[];
  readonly className?: string;
  readonly children: ReactNode;
}

export function Table({ label, columns, className, children }: TableProps) {
  return (
    // A narrow window scrolls the table sideways, which the keyboard must be able to do too.
    <div className="scroller" role="group" aria-label={label} tabIndex={0}>
      <table className={className} aria-label={label}>
        <thead>
          <tr>
            {columns.map(
              (column) =>
                column && (
                  <th key={column} scope="col" className={column.startsWith('#') ? 'number' : undefined}>
                    {column.replace('#', '')}
                  </th>
                ),
            )}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function NumberCell({ value }: { value: number }) {
  return <td className={value === 0 ? 'number muted' : 'number'}>{number(value)}</td>;
}

interface PagedProps {
  readonly paging: Paging;
  readonly total: number;
  readonly noun: string;
  readonly empty: ReactNode;
  readonly children: ReactNode;
}

export function Paged({ paging: { param, offset, limit }, total, noun, empty, children }: PagedProps) {
  const top = useRef<HTMLDivElement>(null);
  const [page, last] = [offset / limit + 1, Math.max(1, Math.ceil(total / limit))];
  function turn(label: string, target: number) {
    const isOff = target === page || target < 1 || target > last;
    const go = (): void => {
      if (isOff) return;
      setFilters({ [param]: target === 1 ? undefined : `${target}` });
      top.current?.focus({ preventScroll: true });
      top.current?.scrollIntoView({ block: 'start' });
    };
    return (
      <button type="button" aria-disabled={isOff} onClick={go}>
        {label}
      </button>
    );
  }
  const range = last > 1 && page <= last ? `${number(offset + 1)}–${number(Math.min(total, offset + limit))} of ` : '';
  return (
    <div className="paged" ref={top} tabIndex={-1}>
      {total === 0 ? <Empty>{empty}</Empty> : children}
      <div className={total === 0 ? 'unseen' : 'pager'}>
        <p role="status">{range + count(total, noun)}</p>
        {total > 0 && (last > 1 || page > 1) && (
          <div className="row" role="group" aria-label={`Pages of ${noun}s`}>
            {turn('First', 1)}
            {turn('Previous', Math.min(page - 1, last))}
            {turn('Next', page + 1)}
            {turn('Last', last)}
          </div>
        )}
      </div>
    </div>
  );
}

export const pageOf = <T,>(items: readonly T[], { offset, limit }: Paging): T[] => items.slice(offset, offset + limit);
