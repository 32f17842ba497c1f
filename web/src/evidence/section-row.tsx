import type { SectionView } from '../api/types.ts';
import { place } from '../words/format.ts';
import { Marked } from './entry-text.tsx';

export function SectionRow({
  section: { cells, source },
  deciding = [],
}: {
  section: SectionView;
  deciding?: readonly string[];
}) {
  return (
    <div className="stack tight">
      <dl className="cells">
        {cells.map(({ label, text }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <Marked when={deciding.includes(label)}>{text}</Marked>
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
