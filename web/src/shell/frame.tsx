import { use, type ReactNode, type SubmitEvent } from 'react';
import { useLocation } from 'wouter';
import { withQuery } from '../api/client.ts';
import { RunContext, useRuns } from '../state/run.ts';
import { Options } from '../ui/fields.tsx';
import { moment, termsOf } from '../words/format.ts';
import { Sidebar } from './sidebar.tsx';

function RunPicker({ shown, latest }: { shown: number; latest: number }) {
  const runs = useRuns();
  const [path, navigate] = useLocation();
  const show = (run: number): void => navigate(`~${run === latest ? '' : `/checks/${run}`}${path}${location.search}`);
  return (
    <select aria-label="Check shown" value={shown} onChange={({ target }) => show(Number(target.value))}>
      {runs.toReversed().map((run) => (
        <Options
          key={run.id}
          choices={{ [run.id]: [`Check ${run.id}`, termsOf(run), moment(run.at)].filter(Boolean).join(' · ') }}
        />
      ))}
    </select>
  );
}

function SearchBox() {
  const [, navigate] = useLocation();
  function search(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    navigate(withQuery('/search', { q: new FormData(event.currentTarget).get('q') as string }));
    event.currentTarget.reset();
  }
  return (
    <form role="search" onSubmit={search}>
      <input
        type="search"
        name="q"
        aria-label="Find a course, CRN or title"
        placeholder="Find a course, CRN or title"
        maxLength={200}
        required
      />
      <button>Find</button>
    </form>
  );
}

export function Frame({ latest, children }: { latest?: number; children: ReactNode }) {
  const overview = use(RunContext);
  return (
    <div className={latest ? 'frame' : 'frame bare'}>
      <header className="chrome">
        <a className="skip button" href="#content">
          Skip to the content
        </a>
        <Sidebar overview={overview} />
        {latest && (
          <div className="topbar">
            <SearchBox />
            {overview && <RunPicker shown={overview.run.id} latest={latest} />}
          </div>
        )}
      </header>
      <main id="content" tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}
