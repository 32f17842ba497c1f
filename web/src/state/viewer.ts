import { createContext, use } from 'react';
import { storedSignal } from './signal.ts';

export interface Viewer {
  /** Null where the board has no sign-in. */
  readonly signedInAs: string | null;
  readonly isStaff: boolean;
  readonly departments: readonly string[];
  readonly uploadLimitMb: number;
}

export const ViewerContext = createContext<Viewer>({
  signedInAs: null,
  isStaff: false,
  departments: [],
  uploadLimitMb: 0,
});
export const useViewer = (): Viewer => use(ViewerContext);

/** The name that decisions carry where the board has no sign-in. */
export const typedName = storedSignal('name');
export const signer = (): { by?: string } => ({ by: typedName.get().trim() || undefined });
