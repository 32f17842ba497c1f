import { best, boxAround, middleY, sharedHeight, widthOf, type Box } from '../box.ts';
import { PROSE_WIDTH, rowsOf } from './segment.ts';

interface Direction {
  readonly unit: number;
  readonly rightToLeft: boolean;
}

function sidesOf<T extends Box>(items: readonly T[], x: number): { left: T[]; right: T[]; crossing: T[] } {
  return {
    left: items.filter((item) => item.right <= x),
    right: items.filter((item) => item.left >= x),
    crossing: items.filter((item) => item.left < x && item.right > x),
  };
}

/** The gap that has the most running text on both sides. Figures set flush right make no column: they end their lines. */
function findGutter(items: readonly Box[], unit: number): number | undefined {
  const prose = items.filter((item) => widthOf(item) >= PROSE_WIDTH * unit);
  const facing = (side: readonly Box[], other: readonly Box[]): number =>
    side.filter((item) => other.some((across) => sharedHeight(item, across) > -unit)).length;
  const candidates = [...new Set(prose.map((item) => Math.floor(item.left / 4) * 4))].flatMap((x) => {
    const { left, right } = sidesOf(prose, x);
    const pairs = Math.min(facing(left, right), facing(right, left));
    const crossing = sidesOf(items, x).crossing.length;
    return pairs >= 2 || (pairs === 1 && crossing === 0 && prose.length >= 5) ? { x, score: pairs - crossing / 4 } : [];
  });
  return best(candidates, ({ score }) => score)?.x;
}

function columnsOf<T extends Box>(items: readonly T[], direction: Direction): T[][] {
  const gutter = findGutter(items, direction.unit);
  if (gutter === undefined) return [[...items]];
  const { left, right, crossing } = sidesOf(items, gutter);
  // What has text on both sides is an inset, which the columns flow around. Anything else that crosses cuts them.
  const isInset = (item: T): boolean =>
    [left, right].every((side) => side.some((other) => sharedHeight(item, other) > -direction.unit / 2));
  const cuts = new Set(crossing.filter((item) => !isInset(item)));
  if (cuts.size === 0) {
    const parts = direction.rightToLeft ? [right, left, crossing] : [left, right, crossing];
    return parts.flatMap((part) => columnsOf(part, direction));
  }
  const bands: { cut: boolean; items: T[] }[] = [];
  for (const item of items.toSorted((a, b) => middleY(a) - middleY(b))) {
    const cut = cuts.has(item) || [...cuts].some((other) => sharedHeight(item, other) > 0);
    const band = bands.at(-1);
    if (band?.cut === cut) band.items.push(item);
    else bands.push({ cut, items: [item] });
  }
  return bands.length === 1 ? [[...items]] : bands.flatMap((band) => columnsOf(band.items, direction));
}

/** The page's columns in the order of reading. A running head or foot stays outside them. */
export function findColumns<T extends Box>(items: readonly T[], direction: Direction): T[][] {
  const rows = rowsOf(items, direction.rightToLeft);
  const apart = (a: readonly T[] | undefined, b: readonly T[] | undefined): boolean =>
    a !== undefined && b !== undefined && sharedHeight(boxAround(a), boxAround(b)) < -2.5 * direction.unit;
  const head = apart(rows[0], rows[1]) ? rows.splice(0, 1) : [];
  const foot = apart(rows.at(-1), rows.at(-2)) ? rows.splice(-1) : [];
  return [...head, ...columnsOf(rows.flat(), direction), ...foot].filter((column) => column.length > 0);
}
