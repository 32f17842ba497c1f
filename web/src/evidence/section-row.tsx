import type { SectionView } from '../api/types.ts';
import { place, withDays } from '../words/format.ts';
import { Marked } from './entry-text.tsx';

export function SectionRow({
  section: { cells, source },
  deciding = [],
}: {
  section: SectionView;
  deciding?: readonly string[];
}) {
  // An empty cell is not listed, yet it may be the very fault.
  const isMissing = deciding.length > 0 && !cells.some(({ label }) => deciding.includes(label));
  const shown = isMissing ? [...cells, { label: deciding.join(', '), text: 'none' }] : cells;
  return (
    <div className="stack tight">
      <dl className="cells">
        {shown.map(({ label, text }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <Marked when={deciding.some((one) => label.split(', ').includes(one))}>
                {label === 'Meets' ? withDays(text).replaceAll('; ', '\n') : text}
              </Marked>
            </dd>
          </div>
        ))}
      </dl>
      {source && (
        <details className="source" open={cells.length === 0}>
          <summary>{place(source)}</summary>
          <pre>{source.quote}</pre>
        </details>
      )}
    </div>
  );
}
