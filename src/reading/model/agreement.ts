import { courseKey } from '../../domain/course-code.ts';
import type { ReadingField, ReadingValues } from '../../domain/readings.ts';
import { isLeaf, partsOf, withoutConditions, type Requisite } from '../../domain/requisite.ts';

const inAnyOrder = (items: readonly string[]): string => [...new Set(items)].sort().join(', ');

function requisiteKey(node: Requisite | null): string {
  if (node === null || 'condition' in node) return '-';
  if (isLeaf(node)) return `${courseKey(node.course)} ${node.timing ?? 'before'}`;
  const operator = 'all' in node ? 'all' : 'any' in node ? 'any' : 'list';
  return `${operator}(${inAnyOrder(partsOf(node).map(requisiteKey))})`;
}

const KEYS: { readonly [F in ReadingField]: (value: ReadingValues[F]) => string } = {
  enforcement: (value) => value,
  // Two readers seldom cut a condition's words at the same place.
  requisites: (value) => requisiteKey(withoutConditions(value)),
  repeat: (value) => ('value' in value ? `${value.kind} ${value.value}` : value.kind),
  crosslist: (value) => inAnyOrder(value.map(courseKey)),
  grading: inAnyOrder,
};

/** Whether two readings say the same, whatever their order and spelling. */
export function agree<F extends ReadingField>(field: F, a: ReadingValues[F], b: ReadingValues[F]): boolean {
  return KEYS[field](a) === KEYS[field](b);
}
