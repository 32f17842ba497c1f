#!/usr/bin/env node
import { runCommandLine } from './program.ts';

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

await runCommandLine(process.argv.slice(2));
