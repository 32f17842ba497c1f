import type { Command } from 'commander';
import { addWorkspaceFlag, withWorkspace, type WorkspaceFlags } from '../workspace-flags.ts';

export function register(program: Command): void {
  addWorkspaceFlag(program.command('export'))
    .description('write a whole workspace to one file')
    .requiredOption('--out <file>', 'the file, such as backup.jsonl.gz')
    .action((flags: WorkspaceFlags & { out: string }) => withWorkspace(flags, (workspace) => workspace.export(flags)));
}
