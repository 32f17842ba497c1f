import { useEffect, useState } from 'react';
import type { Setup } from '../api/types.ts';
import { Choice } from '../ui/fields.tsx';
import { Card } from '../ui/page.tsx';
import { DropPlace } from './drop-place.tsx';

export function Files({ setup, change }: { setup: Setup; change: (part: Partial<Setup>) => void }) {
  const [isPackets, setPackets] = useState(setup.packets.length > 0);
  function switchKind(): void {
    setPackets(!isPackets);
    change({ catalog: [], schedule: [], packets: [] });
  }
  useEffect(() => {
    // A file that misses its place would be opened by the browser, and the form lost.
    const done = new AbortController();
    for (const type of ['dragover', 'drop'])
      addEventListener(type, (event) => event.preventDefault(), { signal: done.signal });
    return () => done.abort();
  }, []);
  const { policy } = setup;
  const kinds = (
    <div className="row" role="radiogroup" aria-label="Kind of files">
      <Choice name="kind" checked={!isPackets} onChange={switchKind}>
        A catalog and a schedule
      </Choice>
      <Choice name="kind" checked={isPackets} onChange={switchKind}>
        Department packets
      </Choice>
    </div>
  );
  return (
    <Card title="Your files" aside={kinds}>
      {isPackets ? (
        <DropPlace
          title="Packets"
          hint="Text files, each with one department's catalog entries and sections."
          files={setup.packets}
          onChange={(packets) => change({ packets })}
        />
      ) : (
        <div className="pair">
          <DropPlace
            title="Catalog"
            hint="The approved courses: a spreadsheet, a PDF, saved web pages or an export from your catalog system."
            files={setup.catalog}
            onChange={(catalog) => change({ catalog })}
          />
          <DropPlace
            title="Schedule"
            hint="The term's sections: a spreadsheet, or an export from your student system."
            files={setup.schedule}
            onChange={(schedule) => change({ schedule })}
          />
        </div>
      )}
      <details>
        <summary>Policy: {typeof policy === 'object' ? policy.name : (policy ?? 'the usual rules')}</summary>
        <DropPlace
          title="Policy file"
          hint="Optional. If your office has a policy file, it says which rules hold a section and what your local codes mean."
          single
          files={typeof policy === 'object' ? [policy] : []}
          onChange={([file]) => change({ policy: file })}
        />
      </details>
    </Card>
  );
}
