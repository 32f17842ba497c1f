import { useState } from 'react';
import { urlOf } from '../api/client.ts';
import type { Evidence } from '../api/types.ts';
import { useRun } from '../state/run.ts';

const LONGEST_QUOTE = 1000;

/** The printed lines behind a quote, to hold the recognised words against. A page that was no scan has none. */
export function Scan({ evidence: { file, page, quote } }: { evidence: Evidence }) {
  const { run } = useRun();
  const [loaded, setLoaded] = useState<string>();
  if (page === undefined) return null;
  const src = urlOf('crop', { run: run.id, file, page, quote: quote.slice(0, LONGEST_QUOTE) });
  return (
    <figure className="scan source" hidden={loaded !== src}>
      <img src={src} alt={`The scanned lines that were read as: ${quote}`} onLoad={() => setLoaded(src)} />
      <figcaption>As printed on page {page}</figcaption>
    </figure>
  );
}
