import { Option, type Command } from 'commander';
import { inspect } from '../../app/inspect.ts';
import { jsonLines, warnAbout, writeOutput } from '../output.ts';
import { showProgress } from '../progress.ts';

interface Flags {
  readonly catalog?: string[];
  readonly schedule?: string[];
  readonly policy?: string;
}

export function register(program: Command): void {
  program
    .command('inspect')
    .description('show what was understood of a catalog or a schedule')
    .option('--catalog <files...>', 'a catalog')
    .option('--schedule <files...>', 'a schedule')
    .option('--policy <file>', 'a policy file, for its column mapping and local codes')
    .addOption(new Option('--format <format>', 'the form of the output').choices(['jsonl']).default('jsonl'))
    .action(async ({ catalog, schedule, policy }: Flags) => {
      const result = await inspect({ catalog, schedule, policy, onProgress: showProgress });
      warnAbout(result);
      await writeOutput(jsonLines([...result.entries, ...result.sections]));
    });
}
