import { keepPreviousData, QueryCache, QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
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

/** Resolves once everything on the screen has been fetched again. */
export const refresh = (): Promise<void> => cache.invalidateQueries({ queryKey: ['workspace'] });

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

/** Follows what other people and the command line do to the workspace. */
export function useLiveStatus(): UseQueryResult<ResponseOf<'status'>> {
  const status = useQuery({
    queryKey: ['workspace', 'status'],
    queryFn: () => call('status', {}),
    staleTime: 0,
    refetchInterval: POLL_MS,
  });
  const version = status.isError ? 'unreachable' : status.data?.version;
  const seen = useRef(version);
  useEffect(() => {
    if (seen.current !== undefined && seen.current !== version)
      void cache.invalidateQueries(
        { queryKey: ['workspace'], predicate: ({ queryKey }) => queryKey[1] !== 'status' },
        { cancelRefetch: false },
      );
    seen.current = version;
  }, [version]);
  return status;
}
