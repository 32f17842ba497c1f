import { Option, type Command } from 'commander';
import { check } from '../../app/check.ts';
import { renderReport, REPORT_FORMATS, type ReportFormat } from '../../app/render.ts';
import { recommendationOf } from '../../domain/verdict.ts';
import { refuseToOverwrite, wantsColour, writeOutput } from '../output.ts';
import { addReaderFlags, readerOptions, type ReaderFlags } from '../reader-flags.ts';

interface Flags extends ReaderFlags {
  readonly catalog?: string[];
  readonly schedule?: string[];
  readonly format: ReportFormat;
  readonly out?: string;
}

export function register(program: Command): void {
  addReaderFlags(program.command('check'))
    .description('check sections against the catalog; exits 0 for PUBLISH, 1 for HOLD')
    .argument('[packets...]', 'packet files, or folders of them')
    .option('--catalog <files...>', 'the catalog of record')
    .option('--schedule <files...>', "the term's schedule")
    .addOption(new Option('--format <format>', 'the form of the report').choices(REPORT_FORMATS).default('text'))
    .option('--out <path>', 'write the report here, not to standard output')
    .action(async (packets: string[], flags: Flags) => {
      const { catalog = [], schedule = [], format, out } = flags;
      await refuseToOverwrite(out, [...packets, ...catalog, ...schedule, flags.policy]);
      const report = await check({ packets, catalog, schedule, ...readerOptions(flags) });
      process.exitCode = recommendationOf(report) === 'HOLD' ? 1 : 0;
      await writeOutput(renderReport(report, format, { colour: wantsColour(out) }), out);
    });
}
