import type { Command } from 'commander';
import { policySchema } from '../../app/init.ts';
import { writeOutput } from '../output.ts';

export function register(program: Command): void {
  program
    .command('schema')
    .description('print the JSON Schema of the policy file')
    .action(async () => {
      await writeOutput([`${JSON.stringify(await policySchema(), null, 2)}\n`]);
    });
}
