import { coursesOf, hasOpenGrouping, isLeaf, isMet, partsOf, type Requisite } from '../../domain/requisite.ts';

/** Each further course doubles the work of trying every transcript. */
const MOST_COURSES = 14;

/** The same for two trees that differ only in the order of their parts, or in a part given twice. */
function shapeOf(node: Requisite): string {
  if (isLeaf(node)) return 'course' in node ? node.course : node.condition;
  const all = partsOf(node).map(shapeOf);
  const parts = ('of' in node ? all : [...new Set(all)]).sort();
  if (parts.length === 1) return parts.join();
  return `${'of' in node ? node.atLeast : 'any' in node ? 'any' : 'all'}(${parts.join()})`;
}

/** A quick test that most agreeing sections pass: one shape, and no timing or grade enforced to compare. */
export function areAlike(stated: Requisite | null, enforced: Requisite | null): boolean {
  if (!stated || !enforced) return stated === enforced;
  if (shapeOf(stated) !== shapeOf(enforced) || hasOpenGrouping(stated) || hasOpenGrouping(enforced)) return false;
  return coursesOf(enforced).every(({ timing, minGrade }) => !timing && !minGrade);
}

export interface Difference {
  /** The fewest courses with which a student passes the one requisite and fails the other. */
  readonly onlyFirst?: readonly string[];
  readonly onlySecond?: readonly string[];
}

/** How two requisites over courses differ in whom they admit. Undefined where they are too large to tell. */
export function differenceOf(first: Requisite, second: Requisite): Difference | undefined {
  if (shapeOf(first) === shapeOf(second)) return {};
  const courses = [...new Set([...coursesOf(first), ...coursesOf(second)].map((leaf) => leaf.course))];
  if (courses.length > MOST_COURSES) return undefined;
  const found: { onlyFirst?: string[]; onlySecond?: string[] } = {};
  for (let transcript = 0; transcript < 2 ** courses.length; transcript++) {
    const taken = courses.filter((_, at) => (transcript >> at) & 1);
    const [a, b] = [first, second].map((tree) =>
      isMet(tree, (leaf) => 'course' in leaf && taken.includes(leaf.course)),
    );
    const side = a ? 'onlyFirst' : 'onlySecond';
    if (a !== b && taken.length < (found[side]?.length ?? Infinity)) found[side] = taken;
  }
  return found;
}

/** The requisite with every open grouping read as "and", or as "or". */
export function groupedBy(operator: 'all' | 'any', node: Requisite): Requisite {
  if (isLeaf(node)) return node;
  const parts = partsOf(node).map((part) => groupedBy(operator, part));
  if ('of' in node) return { atLeast: node.atLeast, of: parts };
  return 'all' in node || ('ungrouped' in node && operator === 'all') ? { all: parts } : { any: parts };
}

/** The requisite for a student who has none of some courses. Null where that student can't meet it. */
export function withoutAlternatives(node: Requisite, barred: ReadonlySet<string>): Requisite | null {
  if (isLeaf(node)) return 'course' in node && barred.has(node.course) ? null : node;
  const all = partsOf(node);
  const parts = all.flatMap((part) => withoutAlternatives(part, barred) ?? []);
  if ('any' in node) return parts.length > 0 ? { any: parts } : null;
  if ('of' in node) return parts.length >= node.atLeast ? { atLeast: node.atLeast, of: parts } : null;
  if (parts.length < all.length) return null;
  return 'all' in node ? { all: parts } : { ungrouped: parts };
}

/** The same requisite with its parts in one fixed order, as exports shuffle them from run to run. */
export function sortedRequisite(node: Requisite): Requisite {
  if (isLeaf(node)) return node;
  const keyed = partsOf(node).map((part) => [shapeOf(part), sortedRequisite(part)] as const);
  const parts = keyed.sort(([a], [b]) => (a < b ? -1 : Number(a > b))).map(([, part]) => part);
  if ('of' in node) return { atLeast: node.atLeast, of: parts };
  return 'all' in node ? { all: parts } : 'any' in node ? { any: parts } : { ungrouped: parts };
}
