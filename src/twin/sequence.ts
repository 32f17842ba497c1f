/** A stretch in which two sequences differ, as half-open ranges of each. */
export interface Hunk {
  readonly first: readonly [number, number];
  readonly second: readonly [number, number];
}

/**
 * For each item of `a`, the index of its partner in `b`, or -1. With `substitute`, unequal items may be partners
 * (the least edit); without, the pairs are a longest common subsequence.
 */
export function align(a: ArrayLike<string>, b: ArrayLike<string>, substitute: boolean): Int32Array {
  const width = b.length + 1;
  const costs = new Uint16Array((a.length + 1) * width);
  const at = (i: number, j: number): number => costs[i * width + j] ?? 0;
  const swap = (i: number, j: number): number => {
    if (a[i] === b[j]) return 0;
    return substitute && a[i] !== ' ' && b[j] !== ' ' ? 1 : 3;
  };
  for (let i = a.length; i >= 0; i--) {
    for (let j = b.length; j >= 0; j--) {
      costs[i * width + j] =
        i === a.length || j === b.length
          ? a.length - i + b.length - j
          : Math.min(at(i + 1, j + 1) + swap(i, j), at(i + 1, j) + 1, at(i, j + 1) + 1);
    }
  }
  const partners = new Int32Array(a.length).fill(-1);
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    if (at(i, j) === at(i + 1, j + 1) + swap(i, j)) partners[i++] = j++;
    else if (at(i, j) === at(i + 1, j) + 1) i++;
    else j++;
  }
  return partners;
}

export function hunksBetween(a: readonly string[], b: readonly string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let [fromA, fromB] = [0, 0];
  [...align(a, b, false), b.length].forEach((j, i) => {
    if (j < 0) return;
    if (i > fromA || j > fromB) hunks.push({ first: [fromA, i], second: [fromB, j] });
    [fromA, fromB] = [i + 1, j + 1];
  });
  return hunks;
}

/** The items of `a` that are left when each item of `b` has cancelled one. */
export function without(a: readonly string[], b: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const item of b) left.set(item, (left.get(item) ?? 0) + 1);
  return a.filter((item) => {
    const amount = left.get(item) ?? 0;
    left.set(item, amount - 1);
    return amount <= 0;
  });
}

export function holdsRun(items: readonly string[], run: readonly string[]): boolean {
  return ` ${items.join(' ')} `.includes(` ${run.join(' ')} `);
}
