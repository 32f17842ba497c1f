/** A half-open rectangle, in pixels of the straightened page. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const areaOf = (box: Box): number => widthOf(box) * heightOf(box);
export const middleX = (box: Box): number => (box.left + box.right) / 2;
export const middleY = (box: Box): number => (box.top + box.bottom) / 2;

/** Negative where the boxes lie apart: then it is the gap between them. */
export const sharedWidth = (a: Box, b: Box): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);
export const sharedHeight = (a: Box, b: Box): number => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

export const touches = (a: Box, b: Box): boolean => sharedWidth(a, b) > 0 && sharedHeight(a, b) > 0;

export function holdsMiddleOf(outer: Box, inner: Box): boolean {
  const [x, y] = [middleX(inner), middleY(inner)];
  return x >= outer.left && x < outer.right && y >= outer.top && y < outer.bottom;
}

export function boxAround(boxes: readonly Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const box of boxes) {
    left = Math.min(left, box.left);
    top = Math.min(top, box.top);
    right = Math.max(right, box.right);
    bottom = Math.max(bottom, box.bottom);
  }
  return { left, top, right, bottom };
}

export function grow(box: Box, x: number, y = x): Box {
  return { left: box.left - x, top: box.top - y, right: box.right + x, bottom: box.bottom + y };
}

/** Whole pixels inside the page, and at least one. */
export function clip(box: Box, page: { readonly width: number; readonly height: number }): Box {
  const left = Math.min(page.width - 1, Math.max(0, Math.floor(box.left)));
  const top = Math.min(page.height - 1, Math.max(0, Math.floor(box.top)));
  const right = Math.max(left + 1, Math.min(page.width, Math.ceil(box.right)));
  return { left, top, right, bottom: Math.max(top + 1, Math.min(page.height, Math.ceil(box.bottom))) };
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The first of the items that scores highest. */
export function best<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined {
  let [winner, highest]: [T | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) [winner, highest] = [item, score];
  }
  return winner;
}

/** Splits the items into the groups that `linked` connects, directly or through others. Order is kept. */
export function connectedGroups<T>(items: readonly T[], linked: (a: T, b: T) => boolean): T[][] {
  const parents = items.map((_, index) => index);
  const rootOf = (index: number): number => {
    while (parents[index] !== index) index = parents[index] = parents[parents[index] ?? 0] ?? 0;
    return index;
  };
  items.forEach((a, i) => {
    for (let j = 0; j < i; j++) if (linked(a, items[j] as T)) parents[rootOf(i)] = rootOf(j);
  });
  const groups = new Map<number, T[]>();
  items.forEach((item, index) => {
    const group = groups.get(rootOf(index));
    if (group) group.push(item);
    else groups.set(rootOf(index), [item]);
  });
  return [...groups.values()];
}
