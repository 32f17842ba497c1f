import { useIsMutating } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { usePathname } from 'wouter/use-browser-location';
import { useApi, useLiveStatus } from '../api/queries.ts';
import { Missing } from '../pages/missing.tsx';
import { SetupPage } from '../setup/setup-page.tsx';
import { useFilters } from '../state/address.ts';
import { RunContext } from '../state/run.ts';
import { useViewer } from '../state/viewer.ts';
import { closeDialog, DialogHost, focusMain } from '../ui/dialog.tsx';
import { Callout, Loaded, Working } from '../ui/messages.tsx';
import { Page } from '../ui/page.tsx';
import { toast, Toast } from '../ui/toast.tsx';
import { Frame } from './frame.tsx';
import { Pages } from './pages.tsx';

/** A new page starts at its top, as it would after a full load. On the way back, the browser restores the place. */
function useArrival(): void {
  const page = `${usePathname()} ${useFilters().id ?? ''}`;
  const shown = useRef(page);
  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    closeDialog();
    toast.set(null);
    focusMain();
  }, [page]);
  useEffect(() => {
    const toTop = (): void => scrollTo(0, 0);
    // The router raises this on every step forward.
    addEventListener('pushState', toTop);
    return () => removeEventListener('pushState', toTop);
  }, []);
}

function FirstPage() {
  if (useViewer().isStaff) return <SetupPage />;
  return <Page title="Nothing to see yet" lead="The registrar's office has not checked a schedule yet." />;
}

function RunBoard({ run, latest, banner }: { run: number; latest: number; banner: ReactNode }) {
  const overview = useApi('overview', { run });
  const [path] = useLocation();
  return (
    <RunContext value={overview.data}>
      <Frame latest={latest}>
        {banner}
        {run < latest && (
          <Callout>
            <p>
              This is check {run}, an earlier one.{' '}
              <Link href={`~${path}${location.search}`}>See this page in the latest check</Link>
            </p>
          </Callout>
        )}
        <Loaded query={overview} missing={<Missing what="check" />}>
          {() => <Pages />}
        </Loaded>
      </Frame>
      <DialogHost />
    </RunContext>
  );
}

/** `pinned` is the run that the address names. Without one, the board follows the latest. */
export function Board({ pinned }: { pinned?: number }) {
  const status = useLiveStatus();
  const [path] = useLocation();
  useArrival();
  const { latest_run: latest, jobs: [job] = [] } = status.data ?? {};
  // The page that started a check shows its progress itself.
  const isWatched = useIsMutating({ mutationKey: ['check'] }) > 0 && (!latest || path === '/new');
  const banner = (
    <>
      {status.isError && status.data && (
        <div role="alert">
          <Callout tone="hold" title="catalint cannot be reached">
            <p>What you see may be out of date. The board will catch up by itself once the server is back.</p>
          </Callout>
        </div>
      )}
      {job && !isWatched && (
        <Callout title="A new check is running">
          <Working progress={job.progress} fallback="Waiting to start" />
        </Callout>
      )}
    </>
  );
  return (
    <>
      {latest ? (
        <RunBoard run={pinned ?? latest} latest={latest} banner={banner} />
      ) : (
        <Frame>
          {banner}
          <Loaded query={status}>{() => <FirstPage />}</Loaded>
        </Frame>
      )}
      <Toast />
    </>
  );
}
