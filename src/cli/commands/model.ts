import { InvalidArgumentError, Option, type Command } from 'commander';
import { withModelStore } from '../../app/model-session.ts';
import { hasWorkspace } from '../../app/workspace.ts';
import { InputError } from '../../domain/input-error.ts';
import { addLabelFlags, type LabelFlags } from '../eval-flags.ts';
import { jsonLines, writeOutput } from '../output.ts';
import { addReaderFlags, printDryRun, readerOptions, type ReaderFlags } from '../reader-flags.ts';
import { addWorkspaceFlag, placeOf, type WorkspaceFlags } from '../workspace-flags.ts';

function isoDate(text: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text))) return text;
  throw new InvalidArgumentError('Give a date such as 2026-09-01.');
}

/** A misspelt folder would be created, and look as if it held nothing. */
async function existingPlaceOf(flags: WorkspaceFlags): Promise<string | undefined> {
  const place = placeOf(flags);
  if (place === undefined || (await hasWorkspace(place))) return place;
  throw new InputError('there is no workspace here', { file: place });
}

export function register(program: Command): void {
  const command = program.command('model').description('qualify a language model, and see what it has been asked');
  addLabelFlags(addReaderFlags(command.command('qualify')))
    .description('score the model on labelled entries and record the result; exits 1 unless it qualifies')
    .action(async (labels: string | undefined, flags: LabelFlags & ReaderFlags) => {
      const { qualifyModel, qualifyResultAsText } = await import('../../app/model-qualify.ts');
      const options = { ...flags, labels, ...readerOptions(flags) };
      if (flags.dryRun) return printDryRun(({ dryRun }) => dryRun((dry) => qualifyModel({ ...options, ...dry })));
      const result = await qualifyModel(options);
      process.exitCode = result.stamp.qualified && result.unanswered.length === 0 ? 0 : 1;
      await writeOutput([qualifyResultAsText(result)]);
    });
  addWorkspaceFlag(command.command('stats'))
    .description('sum the calls on record, and warn where retries, bad replies or cost have risen')
    .option('--since <date>', 'leave out earlier calls', isoDate)
    .addOption(new Option('--format <format>', 'the form of the output').choices(['text', 'jsonl']).default('text'))
    .action(async (flags: WorkspaceFlags & { since?: string; format: string }) => {
      const { modelStats, modelStatsAsText } = await import('../../app/model-stats.ts');
      const stats = await modelStats({ workspace: await existingPlaceOf(flags), since: flags.since });
      await writeOutput(flags.format === 'jsonl' ? jsonLines(stats) : [modelStatsAsText(stats)]);
    });
  addWorkspaceFlag(command.command('forget'))
    .description('drop cached answers and qualifications, as after a change of the model behind a name')
    .action(async (flags: WorkspaceFlags) => {
      await withModelStore({ workspace: await existingPlaceOf(flags) }, (store) => store.forget());
      await writeOutput(['Cached answers and qualifications were dropped. The call records remain.\n']);
    });
}
