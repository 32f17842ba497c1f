import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileFault } from '../app/sources.ts';
import type { Imported } from '../domain/imported.ts';
import { InputError } from '../domain/input-error.ts';
import { formatPosition } from '../domain/source.ts';
import { inert } from '../domain/wording.ts';
import { clearProgress } from './progress.ts';

/** Lets the next pieces be made while the disk takes the last. */
const WRITE_AHEAD_BYTES = 2 ** 20;

/** The same for two paths to one file, links included. */
async function identity(path: string): Promise<string | undefined> {
  const found = await stat(path).catch(() => undefined);
  return found && `${found.dev}:${found.ino}`;
}

/** Refuses an output path that is an input, an existing file in a folder of inputs, or a calendar, as a policy may name. */
export async function refuseToOverwrite(
  out: string | undefined,
  inputs: readonly (string | undefined)[],
): Promise<void> {
  const target = out === undefined ? undefined : await identity(out);
  if (out === undefined || target === undefined) return;
  if (/\.ics$/i.test(out))
    throw new InputError('this is a calendar, which catalint never writes to; choose another path', { file: out });
  const taken = await Promise.all(inputs.filter((input) => input !== undefined).map(identity));
  if (taken.includes(target) || taken.includes(await identity(dirname(out)))) {
    throw new InputError('this is among the inputs, which catalint never writes to; choose another path', {
      file: out,
    });
  }
}

/** Only a terminal gets colour, and not one that sets `NO_COLOR`. */
export function wantsColour(out: string | undefined): boolean {
  return out === undefined && process.stdout.isTTY && process.stdout.hasColors();
}

/** Writes to the path, or to standard output. */
export async function writeOutput(pieces: Iterable<string | Uint8Array>, out?: string): Promise<void> {
  clearProgress();
  if (out === undefined) {
    for (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
    return;
  }
  await pipeline(pieces, createWriteStream(out, { highWaterMark: WRITE_AHEAD_BYTES })).catch((error: unknown) => {
    throw fileFault(error, out);
  });
}

export function* jsonLines(records: Iterable<object>): Generator<string> {
  for (const record of records) yield `${JSON.stringify(record)}\n`;
}

export function warnAbout({ notices, unreadable }: Imported): void {
  clearProgress();
  for (const { message, position } of notices)
    console.error(inert(`warning: ${position ? `${formatPosition(position)}: ` : ''}${message}`));
  for (const { source, reason } of unreadable)
    console.error(inert(`warning: ${formatPosition(source)}: a row was not read: ${reason}`));
}
