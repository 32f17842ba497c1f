import { navigate, useSearch } from 'wouter/use-browser-location';
import { withQuery } from '../api/client.ts';

// What a page shows is all in its address, so any page can be shared as a link.

export type Filters = Readonly<Record<string, string | undefined>>;

export const to = {
  department: (packet: string) => withQuery('/department', { packet }),
  finding: (id: string) => withQuery('/finding', { id }),
  entry: (id: string) => withQuery('/entry', { id }),
  findings: (filters: Filters) => withQuery('/findings', filters),
  sections: (filters: Filters) => withQuery('/sections', filters),
  queue: (filters: Filters) => withQuery('/queue', filters),
};

export function useFilters(): Filters {
  return Object.fromEntries(new URLSearchParams(useSearch()));
}

/** A change of filter goes back to the first page of each list, and adds no step to the browser's history. */
export function setFilters(change: Filters): void {
  const isPaging = (key: string): boolean => key.endsWith('page');
  const turnsPage = Object.keys(change).every(isPaging);
  const kept = [...new URLSearchParams(location.search)].filter(([key]) => turnsPage || !isPaging(key));
  navigate(withQuery(location.pathname, { ...Object.fromEntries(kept), ...change }), { replace: true });
}

/** A filter's value if it is one of the choices, so that a mistyped link shows the whole list. */
export function oneOf<Key extends string>(
  choices: Readonly<Record<Key, unknown>>,
  value: string | undefined,
): Key | undefined {
  return value !== undefined && Object.hasOwn(choices, value) ? (value as Key) : undefined;
}

export interface Paging {
  readonly param: string;
  readonly offset: number;
  readonly limit: number;
}

export function usePaging(limit = 50, param = 'page'): Paging {
  const page = Number(useFilters()[param]);
  return { param, limit, offset: Number.isSafeInteger(page) && page > 0 ? (page - 1) * limit : 0 };
}
