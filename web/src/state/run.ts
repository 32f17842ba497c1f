import { createContext, use } from 'react';
import { useApi } from '../api/queries.ts';
import type { Overview, RunSummary } from '../api/types.ts';

export const RunContext = createContext<Overview | undefined>(undefined);

/** The run on the screen. Requests name it by its number, so a decision never lands on a run that nobody saw. */
export function useRun(): Overview {
  const overview = use(RunContext);
  if (!overview) throw new Error('this page needs a run');
  return overview;
}

/** The runs that belong beside the one on the screen: a real term is never shown with the example. */
export function useRuns(): RunSummary[] {
  const { run } = useRun();
  return useApi('runs', {}).data?.filter(({ example }) => run.example || !example) ?? [];
}
