import type { ProseSettings } from '../../../domain/prose-settings.ts';
import { combine, coursesOf, type Requisite } from '../../../domain/requisite.ts';
import { isConsent } from './conditions.ts';

export type Joiner = 'and' | 'or' | 'and/or';

/** A list once its words are read: requisites, and what stands between them. */
export type Element =
  | { readonly type: 'item'; readonly node: Requisite }
  | { readonly type: Joiner | ',' | ';' | 'enumerator' }
  /** "One of", "two of the following", "all of". `closed` is set where the choice plainly takes the whole list. */
  | { readonly type: 'quantifier'; readonly count: number | 'all'; readonly closed: boolean };

interface Part {
  readonly joiner: Joiner | undefined;
  readonly node: Requisite;
}

function isJoiner(element: Element | undefined): element is { type: Joiner } {
  return element?.type === 'and' || element?.type === 'or' || element?.type === 'and/or';
}

function hasCourses(node: Requisite): boolean {
  return coursesOf(node).length > 0;
}

function join(joiner: Joiner | undefined, nodes: readonly (Requisite | null)[]): Requisite | null {
  return combine(joiner === 'and' ? 'all' : joiner === 'or' ? 'any' : 'ungrouped', nodes);
}

function splitAt<T>(list: readonly T[], starts: (item: T) => boolean): T[][] {
  const runs: T[][] = [[]];
  for (const item of list) {
    if (starts(item)) runs.push([]);
    runs.at(-1)?.push(item);
  }
  return runs;
}

/** "Or equivalent" belongs to the requisite before it. */
function withEquivalents(parts: readonly Part[]): Part[] {
  const merged: Part[] = [];
  for (const part of parts) {
    const last = merged.at(-1);
    const isEquivalent = part.joiner === 'or' && 'kind' in part.node && part.node.kind === 'equivalent';
    if (last && isEquivalent)
      merged[merged.length - 1] = { ...last, node: combine('any', [last.node, part.node]) ?? last.node };
    else merged.push(part);
  }
  return merged;
}

/** Joins parts of equal rank. A condition at either end applies to all the rest; courses under mixed joiners stay ungrouped. */
function chain(given: readonly Part[], tighter: ProseSettings['tighter']): Requisite | null {
  const parts = withEquivalents(given);
  const [first, second] = parts;
  const last = parts.at(-1);
  if (!first || !second || !last) return first?.node ?? null;
  const nodes = parts.map((part) => part.node);
  if (parts.slice(1).every((part) => part.joiner === second.joiner)) {
    return join(second.joiner === 'and/or' && nodes.filter(hasCourses).length < 2 ? 'or' : second.joiner, nodes);
  }
  const looser = tighter === 'and' ? 'or' : 'and';
  if (!hasCourses(last.node))
    return join(last.joiner === 'and/or' ? 'or' : last.joiner, [chain(parts.slice(0, -1), tighter), last.node]);
  if (!hasCourses(first.node)) return join(second.joiner, [first.node, chain(parts.slice(1), tighter)]);
  if (tighter === 'neither' || parts.slice(1).some((part) => part.joiner !== 'and' && part.joiner !== 'or'))
    return join(undefined, nodes);
  const runs = splitAt(parts, (part) => part !== first && part.joiner === looser);
  return join(
    looser,
    runs.map((run) =>
      join(
        tighter,
        run.map((part) => part.node),
      ),
    ),
  );
}

function partsOf(elements: readonly Element[]): Part[] {
  return elements.flatMap((element, at) => {
    const before = elements[at - 1];
    return element.type === 'item' ? { joiner: isJoiner(before) ? before.type : undefined, node: element.node } : [];
  });
}

interface Segment extends Part {
  /** The joiners inside it. */
  readonly inside: readonly Joiner[];
}

/** What the bare pauses of a series mean, going by the joiner that ends it. */
function meaningOfPauses(series: readonly Segment[], pause: ',' | ';', settings: ProseSettings): Joiner | undefined {
  const last = series.at(-1);
  const usual = pause === ',' ? settings.comma : settings.semicolon;
  const fallback = usual === 'unclear' ? undefined : usual;
  const earlier = series.slice(0, -1);
  if (!last) return fallback;
  if (last.joiner === 'or' && !hasCourses(last.node)) {
    if (pause === ';') return fallback;
    if (earlier.some((segment) => segment.inside.includes('or'))) return meaningOfPauses(earlier, pause, settings);
    return earlier.filter((segment) => hasCourses(segment.node)).length > 1 ? undefined : fallback;
  }
  if (last.joiner === 'or' && pause === ',' && earlier.some((segment) => segment.inside.includes('or')))
    return undefined;
  if (last.joiner !== undefined) return last.joiner;
  // "A, B or C" may be three alternatives, or A with one of two.
  const courses = series.flatMap((segment) => coursesOf(segment.node)).length;
  const isLongSeries = courses > 2 && courses === series.length;
  const endsInChoice = pause === ',' && last.inside.includes('or') && (coursesOf(last.node).length > 1 || isLongSeries);
  const isBare = earlier.every((segment) => !segment.inside.includes('or'));
  return endsInChoice && isBare && earlier.some((segment) => hasCourses(segment.node)) ? undefined : fallback;
}

function joinSegments(segments: readonly Segment[], pause: ',' | ';', settings: ProseSettings): Requisite | null {
  const parts: Part[] = [];
  let series: Segment[] = [];
  segments.forEach((segment, at) => {
    series.push(segment);
    if ((segment.joiner === undefined || at === 0) && at < segments.length - 1) return;
    // In "A, and B, C or D" the choice may start at B.
    const opener = segments[at - series.length];
    const meaning = meaningOfPauses(
      opener && segment.joiner === undefined ? [opener, ...series] : series,
      pause,
      settings,
    );
    const filled = series.map((part) => ({ node: part.node, joiner: part.joiner ?? meaning }));
    // "A, B, or C, and D": a full series at the start is one requisite.
    const whole = parts.length === 0 && series.length > 2 ? chain(filled, 'neither') : null;
    parts.push(...(whole ? [{ node: whole, joiner: undefined }] : filled));
    series = [];
  });
  return chain(parts, 'neither');
}

/** In "A, B and C or equivalent" the "and" closes the series, and the "or" is no part of it. */
function joinersIn(elements: readonly Element[]): Joiner[] {
  const ofSeries = withEquivalents(partsOf(elements)).flatMap((part) => part.joiner ?? []);
  return ofSeries.length > 0 ? ofSeries : elements.filter(isJoiner).map((element) => element.type);
}

function byPauses(elements: readonly Element[], pause: ',' | ';', settings: ProseSettings): Requisite | null {
  const segments = splitAt(elements, (element) => element.type === pause).flatMap((run) => {
    const body = run.filter((element) => element.type !== pause);
    const joiner = isJoiner(body[0]) ? body[0].type : undefined;
    const rest = joiner ? body.slice(1) : body;
    const node = pause === ';' ? byPauses(quantified(rest), ',', settings) : chain(partsOf(rest), settings.tighter);
    return node ? { joiner, node, inside: joinersIn(rest) } : [];
  });
  return joinSegments(segments, pause, settings);
}

/** Where the list of a quantifier ends: before the next quantifier, a condition, or a joiner that is not its own. */
function reachOf(elements: readonly Element[], from: number, isChoice: boolean, closed: boolean): number {
  let end = from;
  for (let at = from, element = elements[at]; element; element = elements[++at]) {
    if (element.type === 'quantifier' || element.type === ';') break;
    const before = elements[at - 1]?.type;
    if (element.type !== 'item') continue;
    const isForeign = isChoice ? before === 'and' && !closed : before === 'or';
    if (end > from && (isForeign || (!hasCourses(element.node) && before !== ',' && before !== 'or'))) break;
    if (end > from && isConsent(element.node)) break;
    end = at + 1;
    if (
      end > from + 1 &&
      before === (isChoice ? 'or' : 'and') &&
      elements[end]?.type === ',' &&
      elements[end + 1]?.type !== before
    )
      break;
  }
  return end;
}

/** Makes one item of each quantifier and its list, from the right, so that "either A or both B and C" nests. */
function quantified(given: readonly Element[]): Element[] {
  const elements: Element[] = [];
  for (let at = 0, element = given[0]; element; element = given[at]) {
    if (element.type !== 'quantifier') {
      elements.push(element);
      at++;
      continue;
    }
    const { count, closed } = element;
    const end = reachOf(given, at + 1, count !== 'all', closed || (count !== 'all' && count > 1));
    const nodes = partsOf(given.slice(at + 1, end)).map((part) => part.node);
    const [only] = nodes;
    const options =
      only && nodes.length === 1 && !('course' in only) ? Object.values(only).flat().filter(isNode) : nodes;
    const listed = options.length > 0 ? options : nodes;
    const node =
      count === 'all' ? combine('all', nodes) : count === 1 ? combine('any', listed) : { atLeast: count, of: listed };
    if (node && nodes.length > 0) elements.push({ type: 'item', node });
    at = Math.max(end, at + 1);
  }
  return elements;
}

function isNode(value: unknown): value is Requisite {
  return typeof value === 'object' && value !== null;
}

/** "Either (a) … or (b) …": each lettered part is one requisite, whatever it holds. */
function enumerated(elements: readonly Element[], settings: ProseSettings): readonly Element[] {
  const from = elements.findIndex((element) => element.type === 'enumerator');
  if (from < 0) return elements;
  const lastFrom = elements.findLastIndex((element) => element.type === 'enumerator');
  const stop = elements.findIndex((element, at) => at > lastFrom && element.type === ';');
  const end = stop < 0 ? elements.length : stop;
  const runs = splitAt(elements.slice(from, end), (element) => element.type === 'enumerator').slice(1);
  const joiners = new Set(
    runs
      .slice(0, -1)
      .map((run) => run.at(-1))
      .filter(isJoiner)
      .map((element) => element.type),
  );
  const lead = elements[from - 1];
  const isChoice = lead?.type === 'quantifier' && lead.count === 1;
  const [joiner = isChoice ? 'or' : 'and', other] = joiners;
  const nodes = runs.map((run) =>
    byPauses(run.slice(1, run.findLastIndex((element) => element.type === 'item') + 1), ';', settings),
  );
  const node = join(other || (lead?.type === 'quantifier' && !isChoice) ? undefined : joiner, nodes);
  const head = elements.slice(0, lead?.type === 'quantifier' ? from - 1 : from);
  return [...head, ...(node ? [{ type: 'item', node } as const] : []), ...elements.slice(end)];
}

/** Builds the tree. From the loosest to the tightest: lettered parts, semicolons, quantifiers, commas, "and" and "or". */
export function group(elements: readonly Element[], settings: ProseSettings): Requisite | null {
  return byPauses(enumerated(elements, settings), ';', settings);
}
