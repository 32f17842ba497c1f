import { InputError } from '../../domain/input-error.ts';
import { countLineBreaks, type Evidence, type Position } from '../../domain/source.ts';
import type { TextDocument } from './document.ts';
import { limitOf, refuseBeyond } from './limits.ts';

export type JsonObject = Readonly<Record<string, unknown>>;

export interface JsonDocument {
  readonly value: unknown;
  /** Where an object within the value starts. */
  readonly positionOf: (node: object) => Position;
  /** An object within the value, as the file has it. */
  readonly textOf: (node: object) => string;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The objects in a list; none where the value is no list. */
export function objectsIn(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isJsonObject) : [];
}

/** Calls back for each bracket and comma outside strings, with the line and the last string before it. */
function scan(text: string, visit: (mark: string, at: number, line: number, lastString: () => string) => void): void {
  const marks = /[{}[\],"\n]/g;
  let [line, stringStart, stringEnd] = [1, 0, 0];
  const lastString = (): string => JSON.parse(text.slice(stringStart, stringEnd)) as string;
  while (marks.test(text)) {
    const at = marks.lastIndex - 1;
    const mark = text.charAt(at);
    if (mark === '\n') line++;
    else if (mark !== '"') visit(mark, at, line, lastString);
    else marks.lastIndex = stringEnd = endOfString(text, (stringStart = at));
  }
}

function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return text.length;
}

interface Place {
  readonly line: number;
  readonly start: number;
  end: number;
}

/** Walks the text beside its parsed value, since JSON.parse keeps no positions. */
function locateObjects(text: string, root: unknown): Map<unknown, Place> {
  const places = new Map<unknown, Place>();
  const open: { node: unknown; isList: boolean; index: number; place: Place }[] = [];
  scan(text, (mark, at, line, lastString) => {
    const parent = open.at(-1);
    if (mark === '{' || mark === '[') {
      const members = parent?.node as JsonObject | null | undefined;
      const node = parent ? members?.[parent.isList ? parent.index : lastString()] : root;
      const place = { line, start: at, end: at };
      if (mark === '{') places.set(node, place);
      open.push({ node, isList: mark === '[', index: 0, place });
    } else if (parent && mark === ',') {
      parent.index++;
    } else if (parent) {
      parent.place.end = at + 1;
      open.pop();
    }
  });
  return places;
}

/** Holds the limits before any parsing. Gives the number of brackets left open. */
export function refuseDeepNesting(text: string, { file, line: first = 1 }: Position): number {
  const mostValues = limitOf('cells');
  let [depth, elements, values] = [0, 0, 1];
  scan(text, (mark, _at, line) => {
    if (mark === ',' && ++values > mostValues) refuseBeyond('cells', values, { file, line: first + line - 1 });
    if (mark === '}' || mark === ']') depth--;
    if (mark !== '{' && mark !== '[') return;
    const position = { file, line: first + line - 1 };
    refuseBeyond('nesting', ++depth, position);
    refuseBeyond('elements', ++elements, position);
  });
  return depth;
}

function parse({ name: file, text }: TextDocument): unknown {
  const depth = refuseDeepNesting(text, { file });
  try {
    return JSON.parse(text);
  } catch (error) {
    const [cause = '', offset] = (error as SyntaxError).message.split(/(?: in JSON)? at position (\d+)/);
    const line = offset === undefined ? undefined : countLineBreaks(text, 0, Number(offset)) + 1;
    const hint = depth > 0 ? '; it seems to be cut off' : '';
    throw new InputError(`the file is not valid JSON (${cause.replace(/\s+/g, ' ')})${hint}`, { file, line });
  }
}

function loadJson(document: TextDocument): JsonDocument {
  const value = parse(document);
  let places: Map<unknown, Place> | undefined;
  const placeOf = (node: object): Place | undefined => (places ??= locateObjects(document.text, value)).get(node);
  return {
    value,
    positionOf: (node) => ({ file: document.name, line: placeOf(node)?.line }),
    textOf(node) {
      const place = placeOf(node);
      return place ? document.text.slice(place.start, place.end) : '';
    },
  };
}

/** A string, number or truth value as text. Anything else is empty. */
export function scalarText(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';
}

/** The object at a key, or an empty one. */
export function objectAt(parent: JsonObject, key: string): JsonObject {
  const value = parent[key];
  return isJsonObject(value) ? value : {};
}

/** The outermost objects that pass a test, however the file wraps or pages them. */
export function findObjects(
  value: unknown,
  test: (node: JsonObject) => boolean,
  found: JsonObject[] = [],
): JsonObject[] {
  if (isJsonObject(value) && test(value)) found.push(value);
  else if (typeof value === 'object' && value !== null)
    for (const member of Object.values(value)) findObjects(member, test, found);
  return found;
}

const LONGEST_QUOTE = 400;

/** A record's opening, from the member named if it has one. Whole records run to pages. */
export function citeObject(json: JsonDocument, node: JsonObject, fromKey?: string): Evidence {
  const text = json.textOf(node);
  const start = fromKey === undefined ? 0 : Math.max(0, text.indexOf(`"${fromKey}"`));
  const quote = text
    .slice(start, start + 4 * LONGEST_QUOTE)
    .replace(/\s+/g, ' ')
    .slice(0, LONGEST_QUOTE);
  return { ...json.positionOf(node), quote };
}

const loaded = new WeakMap<TextDocument, JsonDocument>();

/**
 * Reads values that follow one another, such as the pages of a search, as one list. Lines keep their numbers. A
 * document is parsed once, however many readers ask.
 */
export function loadJsonValues(document: TextDocument): JsonDocument {
  const asList = (): TextDocument => ({
    ...document,
    text: `[${document.text.replace(/\}(?=[ \t]*\n\s*\{)/g, '},')}]`,
  });
  const json = loaded.get(document) ?? loadJson(document.kind === 'json' ? document : asList());
  loaded.set(document, json);
  return json;
}
