import type { Command } from 'commander';
import { count } from '../../domain/wording.ts';
import { addWorkspaceFlag, withWorkspace, type WorkspaceFlags } from '../workspace-flags.ts';

export function register(program: Command): void {
  addWorkspaceFlag(program.command('restore'))
    .description('fill a new or empty workspace from an export')
    .argument('<file>', 'what `catalint export` wrote')
    .action((file: string, flags: WorkspaceFlags) =>
      withWorkspace(
        flags,
        async (workspace) => {
          await workspace.restore({ file });
          const [runs, history] = [await workspace.runs(), await workspace.history({ limit: 0 })];
          console.log(`Restored ${count(runs.length, 'run')} and ${count(history.total, 'decision')}.`);
        },
        true,
      ),
    );
}
