import type { Requisite } from '../api/types.ts';

type Course = Extract<Requisite, { course: string }>;

export function partsOf(node: Requisite): readonly Requisite[] {
  if ('all' in node) return node.all;
  if ('any' in node) return node.any;
  if ('of' in node) return node.of;
  return 'ungrouped' in node ? node.ungrouped : [];
}

export function jointOf(node: Requisite): string {
  if ('all' in node) return 'All of';
  if ('any' in node) return 'One of';
  return 'of' in node ? `${node.atLeast} of` : 'Grouping unclear';
}

const nodesOf = (node: Requisite | null): Requisite[] => (node ? [node, ...partsOf(node).flatMap(nodesOf)] : []);
const coursesOf = (node: Requisite | null): Course[] => nodesOf(node).filter((part) => 'course' in part);
const keyOf = ({ course }: Course): string => course.replace(/\W/g, '');

/** The pairs of courses that a group itself joins: those that lie in two different parts of it. */
function pairsOf(group: Requisite): string[] {
  const parts = partsOf(group).map((part) => coursesOf(part).map(keyOf));
  return parts.flatMap((part, index) =>
    parts
      .slice(index + 1)
      .flat()
      .flatMap((b) => part.map((a) => [a, b].sort().join())),
  );
}

function courseDifference(course: Course, others: readonly Course[]): string | undefined {
  const same = others.filter((other) => keyOf(other) === keyOf(course));
  if (same.length === 0) return 'only on this side';
  // A side that leaves a grade or a timing unsaid does not contradict the other.
  const differs = (key: 'minGrade' | 'timing'): boolean =>
    course[key] !== undefined && same.every((other) => other[key] !== undefined && other[key] !== course[key]);
  return differs('minGrade') ? 'another grade' : differs('timing') ? 'another timing' : undefined;
}

/** Says of any node of one tree how the other tree differs there, if it does. */
export function differenceFrom(other: Requisite | null): (node: Requisite) => string | undefined {
  const courses = coursesOf(other);
  const joints = new Map<string, string[]>();
  for (const group of nodesOf(other))
    for (const pair of pairsOf(group)) joints.set(pair, [...(joints.get(pair) ?? []), jointOf(group)]);
  return (node) => {
    if ('course' in node) return courseDifference(node, courses);
    const isJoinedOtherwise = pairsOf(node).some((pair) => joints.get(pair)?.includes(jointOf(node)) === false);
    return isJoinedOtherwise ? 'joined differently' : undefined;
  };
}
