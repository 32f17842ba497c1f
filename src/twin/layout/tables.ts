import {
  boxAround,
  connectedGroups,
  grow,
  holdsMiddleOf,
  middleX,
  middleY,
  touches,
  widthOf,
  type Box,
} from '../box.ts';
import type { Geometry } from '../image/prepare.ts';
import type { Block } from '../text.ts';
import { lineOf, PROSE_WIDTH, rowsOf, type Segment } from './segment.ts';

export interface Table {
  readonly box: Box;
  readonly segments: readonly Segment[];
  readonly block: Block;
}

/** The areas that rules mark out: rules that meet, or level ones of one length that lie above each other. */
export function ruledAreas({ rules, textHeight: unit }: Geometry): Box[] {
  const level = new Set(rules.horizontal);
  const meeting = connectedGroups([...rules.horizontal, ...rules.vertical], (a, b) => touches(grow(a, unit / 2), b));
  const isGrid = (group: readonly Box[]): boolean =>
    group.length >= 3 && group.some((rule) => level.has(rule)) && group.some((rule) => !level.has(rule));
  const loose = meeting.filter((group) => !isGrid(group)).flatMap((group) => group.filter((rule) => level.has(rule)));
  const stacks = connectedGroups(loose, (a, b) => Math.abs(a.left - b.left) + Math.abs(a.right - b.right) < 2 * unit);
  return [...meeting.filter(isGrid), ...stacks.filter((stack) => stack.length >= 2)].map(boxAround);
}

/** Where columns part: in the channels that hardly any row crosses. A heading may span several columns. */
function columnEdges(rows: readonly (readonly Segment[])[]): number[] {
  const ends = rows.flat().flatMap(({ left, right }) => [
    { x: left, step: 1 },
    { x: right, step: -1 },
  ]);
  const mayCross = Math.floor(rows.length / 6);
  const edges: number[] = [];
  let [depth, opened]: [number, number | undefined] = [0, undefined];
  for (const { x, step } of ends.sort((a, b) => a.x - b.x)) {
    depth += step;
    if (step < 0 && depth === mayCross) opened = x;
    if (step > 0 && depth === mayCross + 1 && opened !== undefined) edges.push((opened + x) / 2);
  }
  return edges;
}

function tableIn(area: Box, segments: readonly Segment[], geometry: Geometry, rightToLeft: boolean): Table | undefined {
  const lines = rowsOf(segments, rightToLeft);
  const inside = (rules: readonly Box[]): Box[] => rules.filter((rule) => holdsMiddleOf(grow(area, 2), rule));
  const upright = inside(geometry.rules.vertical).map(middleX);
  const edges = [...columnEdges(lines), ...upright];
  const levels = inside(geometry.rules.horizontal).filter((rule) => widthOf(rule) > widthOf(area) / 2);
  const slotOf = (segment: Segment): number => edges.filter((edge) => edge < middleX(segment)).length;
  const slots = [...new Set(segments.map(slotOf))].sort((a, b) => (rightToLeft ? b - a : a - b));
  const bandOf = ([first]: readonly Segment[]): number =>
    levels.filter((rule) => first && middleY(rule) < middleY(first)).length;
  const bands = connectedGroups(lines, (a, b) => bandOf(a) === bandOf(b));

  // Columns of running text between a page's head and foot rules are no table.
  const prose = segments.filter((segment) => widthOf(segment) >= 1.5 * PROSE_WIDTH * geometry.textHeight);
  const isGrid = upright.length > 0 && bands.length >= 3;
  const shared = lines.filter((line) => line.length > 1).length;
  if (slots.length < 2 || shared < 2) return undefined;
  if (!isGrid && (prose.length > 0.4 * segments.length || shared < lines.length / 2)) return undefined;

  // Between two rules, a cell of one line beside a cell of several shows that the longer one wraps.
  const rows = bands.flatMap((band) => {
    const filled = slots.map((slot) => band.flat().filter((segment) => slotOf(segment) === slot).length);
    return isGrid && filled.includes(1) && band.length <= 8 && filled[0] !== band.length ? [band.flat()] : band;
  });
  const cells = rows.map((row) => slots.map((slot) => lineOf(row.filter((segment) => slotOf(segment) === slot))));
  return { box: area, segments, block: { kind: 'table', rows: cells } };
}

export function findTables(segments: readonly Segment[], geometry: Geometry, rightToLeft: boolean): Table[] {
  const free = new Set(segments);
  return ruledAreas(geometry).flatMap((area) => {
    const held = [...free].filter((segment) => holdsMiddleOf(area, segment));
    const table = tableIn(area, held, geometry, rightToLeft);
    for (const segment of table?.segments ?? []) free.delete(segment);
    return table ?? [];
  });
}
