import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../../domain/input-error.ts';
import { listOf } from '../../domain/wording.ts';
import { buildContract } from '../../twin/contract.ts';
import { exists } from '../../twin/files.ts';
import { languageNamed } from '../../twin/language.ts';
import type { PageSettings, ReaderPair } from '../../twin/page.ts';
import { isVision, READER_NAMES } from '../../twin/readers/reader.ts';
import type { Vision } from '../../twin/readers/vision.ts';
import type { ScanInput } from '../../twin/source.ts';
import { NO_STRUCTURE, readStructure, type Structure } from '../../twin/structure.ts';
import { configuredModel, withModel, type ModelOptions } from '../model-session.ts';
import { fileFault } from '../sources.ts';

export interface ScanOptions extends ModelOptions {
  /** `eng` or `ara`. The default is the language of structure.json, or else English. */
  readonly lang?: string | undefined;
  /** Two of `text-layer`, `tesseract-page`, `tesseract-lines`, `vision` and `vision-clean`. */
  readonly readers?: readonly string[] | undefined;
  /** How many pages are read at once. The default is `CATALINT_OCR_WORKERS`, or else one for each core. */
  readonly workers?: number | undefined;
}

export function requireCount(value: number | undefined, what: string): number | undefined {
  if (value === undefined || (Number.isInteger(value) && value >= 1)) return value;
  throw new InputError(`${what} must be a whole number from 1`);
}

export function workersOf({ workers, env = process.env }: ScanOptions): number | undefined {
  const { CATALINT_OCR_WORKERS: fromEnvironment } = env;
  return requireCount(workers ?? (fromEnvironment ? Number(fromEnvironment) : undefined), 'the number of workers');
}

function pairOf(names: readonly string[] | undefined): ReaderPair | undefined {
  if (!names) return undefined;
  const [first, second] = names.map((name) => READER_NAMES.find((known) => known === name.trim().toLowerCase()));
  if (first && second && first !== second && names.length === 2) return [first, second];
  throw new InputError(`name two different readers among ${listOf(READER_NAMES)}`);
}

/** The file that is named, or else the structure.json in the folder of images, or beside the PDF. */
export async function structureFor(scan: ScanInput, file: string | undefined): Promise<Structure> {
  if (file !== undefined) return readStructure(file);
  if (typeof scan !== 'string') return NO_STRUCTURE;
  const usual = join((await stat(scan)).isDirectory() ? scan : dirname(scan), 'structure.json');
  return (await exists(usual)) ? readStructure(usual) : NO_STRUCTURE;
}

export async function pageSettings(options: ScanOptions, structure: Structure, vision?: Vision): Promise<PageSettings> {
  const language = languageNamed(options.lang ?? structure.language ?? 'eng');
  return { language, contract: await buildContract(language, structure), vision, readers: pairOf(options.readers) };
}

/** Turns the system's refusal of any path into a message that names it. */
export async function withFileFaults<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw fileFault(error, error instanceof Error && 'path' in error ? String(error.path) : 'a file');
  }
}

/** Lends out the configured model, unless the readers that were named have no use for one. */
export async function withVision<T>(options: ScanOptions, use: (vision: Vision | undefined) => Promise<T>): Promise<T> {
  const wanted = pairOf(options.readers)?.some(isVision);
  const config = wanted === false ? undefined : await configuredModel({}, options);
  if (config)
    return withModel(config, options, ({ ask }) => withFileFaults(() => use({ model: config.first.name, ask })));
  if (wanted) throw new InputError('a vision reader needs a model; set CATALINT_MODEL');
  return withFileFaults(() => use(undefined));
}
