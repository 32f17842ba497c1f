import { parseCourseCode } from '../../domain/course-code.ts';
import { combine, type Requisite } from '../../domain/requisite.ts';

const DEEPEST = 20;

/** Reads what a student system enforces: `(PHYS 1200 or PHYS 1250) and MATH 2400`. Undefined for anything else. */
export function parseEnforcedRequisites(text: string): Requisite | undefined {
  const tokens = text
    .split(/([(),]|\b(?:and|or)\b)/i)
    .map((token) => token.trim().toLowerCase())
    .filter(Boolean);
  let next = 0;

  function operand(depth: number): Requisite | undefined {
    const token = tokens[next++] ?? '';
    if (token !== '(') {
      const course = parseCourseCode(token);
      return course === undefined ? undefined : { course };
    }
    const inner = depth < DEEPEST ? expression(depth + 1) : undefined;
    return tokens[next++] === ')' ? inner : undefined;
  }

  function expression(depth: number): Requisite | undefined {
    const parts = [operand(depth)];
    const operators = new Set<'all' | 'any'>();
    while (['and', 'or', ','].includes(tokens[next] ?? '')) {
      operators.add(tokens[next++] === 'or' ? 'any' : 'all');
      parts.push(operand(depth));
    }
    if (!parts.every((part) => part !== undefined)) return undefined;
    return combine(operators.size > 1 ? 'ungrouped' : ([...operators][0] ?? 'all'), parts) ?? undefined;
  }

  const tree = expression(0);
  return next === tokens.length ? tree : undefined;
}
