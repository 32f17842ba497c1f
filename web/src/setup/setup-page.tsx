import { useIsMutating } from '@tanstack/react-query';
import { useState, type SubmitEvent } from 'react';
import type { RunSummary, Setup } from '../api/types.ts';
import { NameField } from '../decisions/decision-form.tsx';
import { useRun } from '../state/run.ts';
import { Fault, Working } from '../ui/messages.tsx';
import { Page } from '../ui/page.tsx';
import { termsOf } from '../words/format.ts';
import { Example } from './example.tsx';
import { Files } from './files.tsx';
import { useCheck, usePreview } from './jobs.ts';
import { TermDates, tidyDates } from './term-dates.tsx';
import { Understood } from './understood.tsx';

const NOTHING: Setup = { catalog: [], schedule: [], packets: [] };

function lackOf({ catalog, schedule, packets }: Setup): string | undefined {
  if (packets.length > 0) return undefined;
  return catalog.length === 0 ? 'Add the catalog.' : schedule.length === 0 ? 'Add the schedule.' : undefined;
}

/** `last` is the run before, whose files and settings are the start of this one. */
export function SetupPage({ last }: { last?: RunSummary }) {
  // The example's policy must not find its way into a real check.
  const [carried] = useState(last?.example ? undefined : last);
  const [setup, setSetup] = useState(carried?.setup ?? NOTHING);
  const change = (part: Partial<Setup>): void => setSetup((before) => ({ ...before, ...part }));
  const { preview, error, isFetching, progress } = usePreview(setup);
  const check = useCheck();
  const isUploading = useIsMutating({ mutationKey: ['upload'] }) > 0;

  const hasFault = error !== null || preview?.sides.some((side) => side.error !== null);
  const obstacle =
    isUploading || isFetching
      ? 'The files are being read.'
      : hasFault
        ? 'Mend what is marked above first.'
        : lackOf(setup);
  const hasOldDates = carried?.setup?.calendar === setup.calendar && Object.keys(setup.calendar ?? {}).length > 0;
  const isAnotherTerm = preview?.terms.some((term) => !carried?.terms.includes(term));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!obstacle) check.start({ ...setup, calendar: setup.calendar && tidyDates(setup.calendar) });
  }

  return (
    <Page
      title={last ? 'New check' : 'Check a schedule against the catalog'}
      lead={
        carried
          ? `The files and settings of check ${carried.id} are in place. Replace whatever has changed; every decision carries forward.`
          : 'catalint compares every section with its catalog entry, quotes each difference, and leaves the decisions to you.'
      }
    >
      {check.isRunning && (
        <section className="card" aria-label="Progress">
          <Working progress={check.progress} fallback="Starting the check" />
          <p className="row">
            <button type="button" autoFocus onClick={check.cancel}>
              Cancel
            </button>
            <span className="muted">The check goes on if you leave this page.</span>
          </p>
        </section>
      )}
      <form className="stack" hidden={check.isRunning} onSubmit={submit}>
        {!carried && !preview && !isFetching && <Example isSeen={last !== undefined} onCheck={check.start} />}
        <Files setup={setup} change={change} />
        <Fault error={error} />
        {preview?.sides.map((side) => (
          <Understood
            key={side.side}
            side={side}
            mapping={(side.side !== 'packets' && setup.columns?.[side.side]) || {}}
            onMap={(mapping) => change({ columns: { ...setup.columns, [side.side]: mapping } })}
          />
        ))}
        {preview && setup.schedule.length > 0 && (
          <TermDates
            preview={preview}
            dates={setup.calendar ?? {}}
            carriedFrom={
              carried && hasOldDates && isAnotherTerm ? termsOf(carried) || `check ${carried.id}` : undefined
            }
            onChange={(calendar) => change({ calendar })}
          />
        )}
        {isFetching && (
          <div className="card reading-files">
            <Working progress={progress} fallback="Reading the files" />
          </div>
        )}
        <Fault error={check.error} />
        {preview && (
          <div className="card">
            <NameField required={false} />
            <p className="row">
              <button className="primary" aria-disabled={obstacle !== undefined} aria-describedby="obstacle">
                Run the check
              </button>
              <span id="obstacle" className="muted">
                {obstacle}
              </span>
            </p>
          </div>
        )}
      </form>
    </Page>
  );
}

export function NewCheckPage() {
  return <SetupPage last={useRun().run} />;
}
