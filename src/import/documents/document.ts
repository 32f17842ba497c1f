import { InputError } from '../../domain/input-error.ts';
import { isPdf } from '../../pdf/document.ts';
import { textOf, type InputFile } from '../input-file.ts';

export interface TextDocument {
  readonly kind: 'text' | 'json' | 'json-lines' | 'html' | 'xml';
  readonly name: string;
  readonly text: string;
}

export interface BinaryDocument extends InputFile {
  readonly kind: 'pdf' | 'image' | 'workbook';
}

/** A file whose kind is known, and whose text, if it has one, is decoded. */
export type Document = TextDocument | BinaryDocument;

/** Matched against the first bytes, in hexadecimal. Any ZIP or Compound File is tried as a workbook. */
const SIGNATURES: readonly (readonly [BinaryDocument['kind'], RegExp])[] = [
  ['image', /^(?:89504e47|ffd8ff|47494638(?:37|39)61|49492a00|4d4d002a|52494646.{8}57454250)/],
  ['workbook', /^(?:504b0304|d0cf11e0|09(?:00|02|04|08)(?:04|06|08|10)00)/],
];

const OPENING_LENGTH = 20_000;
const HTML_TAG =
  /^(?:html|head|body|meta|title|link|style|script|table|div|span|main|section|article|h\d|[uod]l|[pab])$/i;

function kindOfMarkup(opening: string): 'html' | 'xml' | 'workbook' {
  if (/<!doctype\s+html/i.test(opening)) return 'html';
  const root = /<([a-z][\w:.-]*)/i.exec(opening.replace(/<!--.*?(?:-->|$)/gs, ''))?.[1] ?? 'html';
  if (/^(?:\w+:)?Workbook$|^office:document$/.test(root)) return 'workbook';
  return HTML_TAG.test(root) || /<(?:html|body|td|div|br)[\s>]/i.test(opening) ? 'html' : 'xml';
}

function kindOfText(text: string): TextDocument['kind'] | 'workbook' {
  const opening = text.slice(0, OPENING_LENGTH).trimStart();
  if (/^<[a-z!?]/i.test(opening)) return kindOfMarkup(opening);
  // One JSON value never has an object straight after another.
  if (/^\{\s*["}]/.test(opening)) return /\}[ \t]*\n\s*\{/.test(text) ? 'json-lines' : 'json';
  return /^\[\s*[{["\]]/.test(opening) ? 'json' : 'text';
}

/** Knows a file by its content, never by its name. Refuses one that is empty, or binary of an unknown kind. */
export function documentOf(file: InputFile): Document {
  const first = Buffer.from(file.bytes.subarray(0, 16)).toString('hex');
  const binary = SIGNATURES.find(([, signature]) => signature.test(first));
  if (binary) return { ...file, kind: binary[0] };
  if (isPdf(file.bytes)) return { ...file, kind: 'pdf' };
  const text = textOf(file);
  const kind = kindOfText(text);
  if (kind === 'text' && /^(?:```|\/\/|\/\*|#).*\n\s*[[{]\s*["{]/.test(text.slice(0, 1000)))
    throw new InputError('a line of other text stands before the JSON; remove it', { file: file.name, line: 1 });
  return kind === 'workbook' ? { ...file, kind } : { kind, name: file.name, text };
}
