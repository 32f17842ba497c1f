import { groupBy } from '../domain/group-by.ts';
import type { InputNotice } from '../domain/imported.ts';
import { count, formatNumber } from '../domain/wording.ts';
import type { Document } from './documents/document.ts';
import { findObjects, isJsonObject, loadJsonValues, objectAt, scalarText, type JsonObject } from './documents/json.ts';
import { systemOf } from './systems.ts';

/** What a file, or a part of one, says of the longer export that it is a page of. */
export interface ExportPage {
  readonly file: string;
  readonly term: string;
  readonly unit: 'record' | 'page';
  /** How many records, or pages, the whole has. */
  readonly total: number;
  /** One for each record that this page holds, or one for the page. */
  readonly keys: readonly string[];
  /** Undefined where the page doesn't say. */
  readonly isFirst: boolean | undefined;
}

const RECORDS = /^(?:data|results?|items|records|rows|courses|sections|classes|entries|content|value)$/i;
const TOTAL = /^(?:total_?(?:count|items|results|records|rows|elements)|listLength|recordsFiltered|@odata\.count)$/i;
/** These may as well count a course's seats, or the sections within a list of courses. */
const BARE_TOTAL = /^(?:total|count)$/i;
const PAGE_COUNT = /^(?:page_?count|total_?pages)$/i;
const PAGE_SIZE = /^(?:page_?size|per_?page|limit)$/i;
/** A list of teachers or rooms may be paged too. */
const OF_A_COURSE = /cours|crse|subj|crn|class|sec|catalog|code|title|credit/i;
/** A course's own total is of its seats. */
const NAMES_A_COURSE = /^(?:course(?:_?(?:code|number|title))?|title)$/i;
const MAY_STATE_A_TOTAL = /"(?:total|count"|listLength|recordsFiltered|@odata|page_?count)/i;
const OFFSET = /^(?:pageOffset|offset|skip)$/i;
const PAGING = ['meta', 'pagination', 'paging'];
/** A section may be added while the pages of a search are fetched. */
const DRIFT = 0.01;

function recordsOf(node: JsonObject): JsonObject[] {
  const lists = Object.keys(node)
    .filter((key) => RECORDS.test(key))
    .map((key): unknown[] => (typeof node[key] === 'object' ? Object.values(node[key] ?? []) : []));
  return lists.filter((list) => list.every(isJsonObject)).sort((a, b) => b.length - a.length)[0] ?? [];
}

function figureAt(node: JsonObject, name: RegExp): number | undefined {
  const holders = [node, ...PAGING.map((key) => objectAt(node, key))];
  const figure = holders
    .flatMap((holder) => Object.keys(holder).flatMap((key) => (name.test(key) ? scalarText(holder[key]) : [])))
    .find((text) => /^\d+$/.test(text));
  return figure === undefined ? undefined : Number(figure);
}

const hasKey = (node: JsonObject, name: RegExp): boolean => Object.keys(node).some((key) => name.test(key));

const keyOf = (record: JsonObject): string =>
  scalarText(record.courseReferenceNumber) || scalarText(record._id) || JSON.stringify(record);

function pageOf(node: JsonObject, file: string, isRoot: boolean): ExportPage[] {
  const records = recordsOf(node);
  const [first] = records;
  if (!first || (!isRoot && (!hasKey(first, OF_A_COURSE) || hasKey(node, NAMES_A_COURSE)))) return [];
  const nested = records.reduce((sum, record) => sum + recordsOf(record).length, 0);
  const total = figureAt(node, TOTAL) ?? (isRoot && nested === 0 ? figureAt(node, BARE_TOTAL) : undefined);
  // A list of courses may state how many sections it holds.
  if (total === nested && nested > records.length) return [];
  const pageCount = figureAt(node, PAGE_COUNT);
  const offset = figureAt(node, OFFSET);
  const page = { file, term: scalarText(first.term ?? first.strm), isFirst: offset === undefined ? offset : !offset };
  if (total !== undefined) return [{ ...page, unit: 'record', total, keys: records.map(keyOf) }];
  // A script may have put the records of every page into the first one's list.
  const size = figureAt(node, PAGE_SIZE) || records.length;
  const keys = records.filter((_, index) => index % size === 0).map(keyOf);
  return pageCount === undefined ? [] : [{ ...page, unit: 'page', total: pageCount, keys }];
}

/** Acalog lists 100 courses at a time, over `Page: 1 | 2 | 3`, where the page's own number is no link. */
function acalogPage(text: string, file: string): ExportPage[] {
  const links = /\bPage:(?:\s|&nbsp;|&#160;)*(<[^]{0,20000}?)<\/td>/.exec(text)?.[1] ?? '';
  const own = /<strong>\s*(\d+)\s*</.exec(links)?.[1];
  if (own === undefined || !links.includes('cpage')) return [];
  const total = Math.max(...Array.from(links.matchAll(/>\s*(\d+)\s*</g), ([, number]) => Number(number)));
  return [{ file, term: '', unit: 'page', total, keys: [own], isFirst: undefined }];
}

/** Call it once the file has been read, so that its JSON is known to be sound and is parsed already. */
export function exportPagesOf(document: Document): ExportPage[] {
  const file = document.name;
  if (document.kind === 'html') return acalogPage(document.text, file);
  if (document.kind !== 'json' && !(document.kind === 'json-lines' && systemOf(document))) return [];
  if (!MAY_STATE_A_TOTAL.test(document.text)) return [];
  const { value } = loadJsonValues(document);
  return findObjects(value, (node) => recordsOf(node).length > 0).flatMap((node) => pageOf(node, file, node === value));
}

function searchesAmong(pages: readonly ExportPage[]): (readonly [ExportPage, ...ExportPage[]])[] {
  const firsts = [...new Map(pages.flatMap((page) => (page.isFirst ? [[page.total, page]] : []))).values()];
  const totalOf = ({ total, isFirst }: ExportPage): number =>
    isFirst === false && !firsts.some((first) => first.total === total)
      ? (firsts.find((first) => Math.abs(first.total - total) <= total * DRIFT)?.total ?? total)
      : total;
  return [...groupBy(pages, (page) => `${page.unit} ${totalOf(page)}`).values()].flatMap((alike) => {
    // One search may run over several terms.
    const isWhole = shortfallOf(alike).length === 0 && alike.flatMap(({ keys }) => keys).length === alike[0].total;
    return isWhole ? [alike] : [...groupBy(alike, ({ term }) => term).values()];
  });
}

function shortfallOf(pages: readonly [ExportPage, ...ExportPage[]]) {
  const seen = new Set<string>();
  let held = 0;
  for (const { keys } of pages) {
    held += keys.filter((key) => !seen.has(key)).length;
    for (const key of keys) seen.add(key);
  }
  // Two searches may find as many as each other.
  const searches = Math.max(1, new Set(pages.flatMap(({ isFirst, keys }) => (isFirst ? keys[0] : []))).size);
  const total = searches * pages.reduce((least, page) => Math.min(least, page.total), Infinity);
  return held < total ? [{ ...pages[0], held, total }] : [];
}

/** Pages of one search state the same total, so it is met when they are all given. */
export function partialExports(pages: readonly ExportPage[], side: 'catalog' | 'schedule'): InputNotice[] {
  const shortfalls = groupBy(searchesAmong(pages).flatMap(shortfallOf), ({ file, unit }) => `${unit} ${file}`);
  return [...shortfalls.values()].map((searches) => {
    const [{ file, unit }] = searches;
    const sum = (figure: 'held' | 'total'): number => searches.reduce((all, search) => all + search[figure], 0);
    const noun = unit === 'page' ? unit : side === 'catalog' ? 'course' : 'section';
    const finder = searches.length > 1 ? `${searches.length} of its searches` : 'its search';
    const message = `The ${side} holds ${formatNumber(sum('held'))} of the ${count(sum('total'), noun)} that ${finder} found. Export the other pages, and give them all.`;
    return { notice: 'PARTIAL-EXPORT', message, position: { file } };
  });
}
