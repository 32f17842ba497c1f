import type { Command } from 'commander';
import type { ReaderOptions } from '../app/readers.ts';
import { showProgress } from './progress.ts';
import { addWorkspaceFlag, placeOf, type WorkspaceFlags } from './workspace-flags.ts';

/** The flags that `check` and `read` share. */
export interface ReaderFlags extends WorkspaceFlags {
  readonly policy?: string;
}

export function addReaderFlags(command: Command): Command {
  return addWorkspaceFlag(command).option(
    '--policy <file>',
    'a policy file, or a built-in policy: standard, catsch-2026',
  );
}

export function readerOptions(flags: ReaderFlags): ReaderOptions & { policy: string | undefined } {
  return { policy: flags.policy, workspace: placeOf(flags), onProgress: showProgress };
}
