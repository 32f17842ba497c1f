import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isRefusal } from '../api/client.ts';
import type { Notice, Progress } from '../api/types.ts';
import { number, place, sentence } from '../words/format.ts';

export function Callout({
  tone = 'info',
  title,
  children,
}: {
  tone?: 'info' | 'warn' | 'hold' | 'good';
  title?: string;
  children: ReactNode;
}) {
  return (
    <div className={`callout ${tone}`}>
      {title && <strong>{title}</strong>}
      {children}
    </div>
  );
}

export function Fault({ error }: { error: Error | null }) {
  if (!error) return null;
  const isConflict = isRefusal(error, 409);
  return (
    <div role="alert">
      <Callout
        tone={isConflict ? 'warn' : 'hold'}
        title={isConflict ? 'This changed while you were looking at it' : undefined}
      >
        <p>{sentence(error.message)}</p>
        {isConflict && <p>Nothing of yours was recorded, and nothing was overwritten.</p>}
      </Callout>
    </div>
  );
}

export function Loaded<T>({
  query,
  missing,
  children,
}: {
  query: UseQueryResult<T>;
  missing?: ReactNode;
  children: (data: T) => ReactNode;
}) {
  if (missing && isRefusal(query.error, 404)) return missing;
  // The shell says when the server is out of reach, and what was on the screen stays.
  if (query.data !== undefined && (!query.error || isRefusal(query.error, 0))) return children(query.data);
  if (!query.error)
    return (
      <p className="empty loading" role="status">
        Loading…
      </p>
    );
  return (
    <div className="stack">
      <Fault error={query.error} />
      <p>
        <button type="button" onClick={() => void query.refetch()}>
          Try again
        </button>
      </p>
    </div>
  );
}

export function Working({ progress, fallback }: { progress: Progress | undefined; fallback: string }) {
  const { step = fallback, done, total } = progress ?? {};
  const isCounted = done !== undefined && total !== undefined;
  return (
    <div className="working">
      <p>
        <span role="status">{step}…</span>{' '}
        {isCounted && (
          <span className="muted">
            {number(done)} of {number(total)}
          </span>
        )}
      </p>
      <progress aria-label={step} value={isCounted ? done : undefined} max={total} />
    </div>
  );
}

const NOTICES_SHOWN = 3;

export function Notices({
  title,
  notices,
}: {
  title: string;
  notices: readonly Pick<Notice, 'message' | 'position'>[];
}) {
  if (notices.length === 0) return null;
  const items = notices.map(({ message, position }, index) => (
    <li key={index}>
      {sentence(message)} {position && <span className="source">{place(position)}</span>}
    </li>
  ));
  return (
    <Callout tone="warn" title={title}>
      <ul>{items.slice(0, NOTICES_SHOWN)}</ul>
      {items.length > NOTICES_SHOWN && (
        <details>
          <summary>{number(items.length - NOTICES_SHOWN)} more</summary>
          <ul>{items.slice(NOTICES_SHOWN)}</ul>
        </details>
      )}
    </Callout>
  );
}
