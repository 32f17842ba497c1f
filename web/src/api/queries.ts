import { keepPreviousData, QueryCache, QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call, isRefusal, type Endpoint, type RequestOf } from './client.ts';
import type { ResponseOf } from './types.ts';

const POLL_MS = 3000;

export const cache = new QueryClient({
  queryCache: new QueryCache({
    onError(error) {
      if (isRefusal(error, 401)) void cache.invalidateQueries({ queryKey: ['session'] });
    },
  }),
  defaultOptions: {
    // An answer holds until the status says that something has changed. A board on loopback needs no network.
    queries: { staleTime: Infinity, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

/** While a new request is on its way, the answer to the last one stays. */
export function useApi<Name extends Endpoint>(name: Name, request: RequestOf<Name>): UseQueryResult<ResponseOf<Name>> {
  return useQuery({
    queryKey: ['workspace', name, request],
    queryFn: ({ signal }) => call(name, request, { signal }),
    placeholderData: keepPreviousData,
  });
}

export function useSession(): UseQueryResult<ResponseOf<'session'>> {
  return useQuery({ queryKey: ['session'], queryFn: () => call('session', {}) });
}

let seenVersion: string | undefined;
let catchingUp: Promise<void> | undefined;

/** An answer that is on its way may be from before the change, so it is dropped too. */
function catchUpWith(version: string): void {
  const everything = { queryKey: ['workspace'] };
  if (seenVersion !== undefined && seenVersion !== version)
    catchingUp = cache.cancelQueries(everything).then(() => cache.invalidateQueries(everything));
  seenVersion = version;
}

/** Follows what other people and the command line do to the workspace. */
export function useLiveStatus(): UseQueryResult<ResponseOf<'status'>> {
  return useQuery({
    queryKey: ['status'],
    async queryFn({ signal }) {
      const status = await call('status', {}, { signal }).catch((error: unknown) => {
        // Whatever else failed meanwhile is asked for again once the server is back.
        if (!signal.aborted) seenVersion = 'unreachable';
        throw error;
      });
      catchUpWith(status.version);
      return status;
    },
    staleTime: 0,
    refetchInterval: POLL_MS,
  });
}

/** Resolves once the screen shows the workspace as it is now. */
export async function refresh(): Promise<void> {
  await cache.refetchQueries({ queryKey: ['status'] });
  await catchingUp;
}
