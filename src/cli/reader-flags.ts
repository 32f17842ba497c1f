import type { Command } from 'commander';
import type { ReaderOptions } from '../app/readers.ts';
import { showProgress } from './progress.ts';

/** The flags that `check` and `read` share. */
export interface ReaderFlags {
  readonly policy?: string;
}

export function addReaderFlags(command: Command): Command {
  return command.option('--policy <file>', 'a policy file, or a built-in policy: standard, catsch-2026');
}

export function readerOptions({ policy }: ReaderFlags): ReaderOptions & { policy: string | undefined } {
  return { policy, onProgress: showProgress };
}
