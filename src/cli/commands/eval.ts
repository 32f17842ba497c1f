import { Option, type Command } from 'commander';
import { auditAsText, auditGrammar, type AuditPart } from '../../app/eval-audit.ts';
import type { ReadingField } from '../../domain/readings.ts';
import { writeOutput } from '../output.ts';
import { addReaderFlags, readerOptions, type ReaderFlags } from '../reader-flags.ts';

interface Flags extends ReaderFlags {
  readonly catalogs?: string;
  readonly only?: string[];
  readonly except?: string[];
  readonly show: string;
}

const names = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(',').filter(Boolean)];

export function register(program: Command): void {
  const command = program.command('eval').description('measure catalint on labelled entries and packets');
  addReaderFlags(command.command('prose'))
    .description('score readings against a labels file')
    .argument('<labels>', 'a JSON Lines file of labels')
    .option('--catalogs <path>', 'the catalog, or a folder with a file named after each institution')
    .option('--only <names>', 'take only these institutions, separated by commas', names)
    .option('--except <names>', 'leave out these institutions', names)
    .addOption(
      new Option('--show <what>', 'what to list').choices(['totals', 'wrong', 'open', 'misses']).default('totals'),
    )
    .action(async (labels: string, flags: Flags) => {
      const { evalProse } = await import('../../app/eval-prose.ts');
      await writeOutput([await evalProse({ ...flags, labels, ...readerOptions(flags) }, flags.show)]);
    });
  addReaderFlags(command.command('audit'))
    .description("each construction's record, and the commonest shapes that stay open")
    .argument('[catalogs]', 'a catalog, or a folder with a file named after each institution')
    .option('--labels <file>', 'labels, from which each construction gets a verdict')
    .option('--only <names>', 'take only these institutions, separated by commas', names)
    .option('--except <names>', 'leave out these institutions', names)
    .option('--fields <names>', 'take only these readings', names)
    .option('--show <parts>', 'print only these parts', names)
    .option('--top <count>', 'the length of each worklist', Number)
    .action(
      async (catalogs: string | undefined, flags: ReaderFlags & { show?: AuditPart[]; fields?: ReadingField[] }) => {
        await writeOutput([
          auditAsText(await auditGrammar({ ...flags, catalogs, ...readerOptions(flags) }), flags.show),
        ]);
      },
    );
}
