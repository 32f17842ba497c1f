import type { Command } from 'commander';
import { count } from '../../domain/wording.ts';
import { listFormat, localTime, writeList, type ListFlags } from '../listing.ts';
import { addWorkspaceFlag, withWorkspace, type WorkspaceFlags } from '../workspace-flags.ts';

export function register(program: Command): void {
  addWorkspaceFlag(program.command('runs'))
    .description("list a workspace's finished runs")
    .addOption(listFormat())
    .action((flags: WorkspaceFlags & ListFlags) =>
      withWorkspace(flags, async (workspace) =>
        writeList(await workspace.runs(), flags, ({ id, at, terms, recommendation, totals, by }) => [
          ...[
            id,
            localTime(at),
            terms.join(', '),
            recommendation,
            count(totals.sections, 'section'),
            count(totals.errors, 'error'),
          ],
          ...[`${totals.new} new`, `${totals.fixed} fixed`, by ?? ''],
        ]),
      ),
    );
}
