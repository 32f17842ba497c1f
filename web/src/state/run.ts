import { createContext, use } from 'react';
import type { Overview } from '../api/types.ts';

export const RunContext = createContext<Overview | undefined>(undefined);

/** The run on the screen. Requests name it by its number, so a decision never lands on a run that nobody saw. */
export function useRun(): Overview {
  const overview = use(RunContext);
  if (!overview) throw new Error('this page needs a run');
  return overview;
}
