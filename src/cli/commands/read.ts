import { Option, type Command } from 'commander';
import { read } from '../../app/read.ts';
import { jsonLines, warnAbout, writeOutput } from '../output.ts';
import { addReaderFlags, printDryRun, readerOptions, type ReaderFlags } from '../reader-flags.ts';

export function register(program: Command): void {
  addReaderFlags(program.command('read'))
    .description("show what each catalog entry's prose says")
    .argument('<catalog...>', 'catalog files, or folders of them')
    .addOption(new Option('--format <format>', 'the form of the output').choices(['jsonl']).default('jsonl'))
    .action(async (catalog: string[], flags: ReaderFlags) => {
      if (flags.dryRun) return printDryRun((dry) => dry.dryRunOfRead({ catalog, ...readerOptions(flags) }));
      const result = await read({ catalog, ...readerOptions(flags) });
      warnAbout(result);
      await writeOutput(jsonLines(result.readings));
    });
}
