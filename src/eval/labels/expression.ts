import { isLeaf, partsOf, type Requisite } from '../../domain/requisite.ts';

/** Courses alone, as a label gives them. A `list` names courses whose grouping is open. */
export type Expression = string | { readonly operator: 'all' | 'any' | 'list'; readonly parts: readonly Expression[] };

const LONGEST_EXPRESSION = 4000;
const DEEPEST_BRACKETS = 20;
// An ampersand inside a subject, as in `A&A 210`, follows no number.
const SIGN = /([(),|]|(?<=(?:\)|\d[\w.]{0,8})\s{0,8})&)/;

/** Equal for `Civ E 040` and `CIVE40`. */
export function looseKey(code: string): string {
  return code
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '')
    .replace(/\d+/g, (digits) => `${BigInt(digits)}`);
}

function join(operator: 'all' | 'any' | 'list', parts: readonly Expression[]): Expression | undefined {
  return parts.length > 1 ? { operator, parts } : parts[0];
}

/** Reads `A 1 & (B 2 | C 3)` or `A 1, B 2`. Undefined for anything else. */
export function parseExpression(text: string): Expression | undefined {
  if (text.length > LONGEST_EXPRESSION) return undefined;
  const tokens = text
    .split(SIGN)
    .map((token) => token.trim())
    .filter(Boolean);
  let next = 0;

  function series(operator: 'all' | 'any' | 'list', sign: string, item: () => Expression | undefined) {
    const parts = [item()];
    while (tokens[next] === sign) {
      next++;
      parts.push(item());
    }
    return parts.every((part) => part !== undefined) ? join(operator, parts) : undefined;
  }
  function course(): string | undefined {
    const token = tokens[next++] ?? '';
    return token.split(/\s+/).filter((word) => /\d/.test(word)).length === 1 ? token : undefined;
  }
  function alternatives(depth: number): Expression | undefined {
    return series('any', '|', () =>
      series('all', '&', () => {
        if (tokens[next] !== '(' || depth >= DEEPEST_BRACKETS) return course();
        next++;
        const inner = alternatives(depth + 1);
        return tokens[next++] === ')' ? inner : undefined;
      }),
    );
  }

  const tree = tokens.includes(',') ? series('list', ',', course) : alternatives(0);
  return next === tokens.length ? tree : undefined;
}

/** Undefined where the requisite names no course. */
export function expressionOf(node: Requisite): Expression | undefined {
  if (isLeaf(node)) return 'course' in node ? node.course : undefined;
  const parts = partsOf(node).flatMap((part) => expressionOf(part) ?? []);
  return join('all' in node ? 'all' : 'any' in node ? 'any' : 'list', parts);
}

export function codesIn(expression: Expression): string[] {
  return typeof expression === 'string' ? [expression] : expression.parts.flatMap(codesIn);
}

export function isUngrouped(expression: Expression): boolean {
  return typeof expression !== 'string' && (expression.operator === 'list' || expression.parts.some(isUngrouped));
}

export function formatExpression(expression: Expression): string {
  if (typeof expression === 'string') return expression;
  if (isUngrouped(expression)) return [...new Set(codesIn(expression))].join(', ');
  return expression.parts
    .map((part) => (typeof part === 'string' ? part : `(${formatExpression(part)})`))
    .join(expression.operator === 'all' ? ' & ' : ' | ');
}

export function sameCourses(a: Expression, b: Expression): boolean {
  const keysOf = (expression: Expression): string => [...new Set(codesIn(expression).map(looseKey))].sort().join();
  return keysOf(a) === keysOf(b);
}

type Remainder = Expression | boolean;

/** What is still asked of a student who has, or has not, taken one course. */
function given(node: Remainder, key: string, taken: boolean): Remainder {
  if (typeof node === 'boolean') return node;
  if (typeof node === 'string') return looseKey(node) === key ? taken : node;
  const decisive = node.operator === 'any';
  const parts = node.parts.map((part) => given(part, key, taken));
  if (parts.includes(decisive)) return decisive;
  const open = parts.filter((part) => typeof part !== 'boolean');
  return join(node.operator, open) ?? !decisive;
}

/** Whether two grouped expressions admit the same students. Splits on one course at a time, not on all 2^n. */
export function sameLogic(first: Expression, second: Expression): boolean {
  const proven = new Set<string>();
  function agree(a: Remainder, b: Remainder): boolean {
    // Without negation, an expression that still names a course can come out either way.
    if (typeof a === 'boolean' || typeof b === 'boolean') return a === b;
    const pair = `${formatExpression(a)}=${formatExpression(b)}`;
    if (proven.has(pair)) return true;
    const key = looseKey(codesIn(a)[0] ?? '');
    const same = [true, false].every((taken) => agree(given(a, key, taken), given(b, key, taken)));
    if (same) proven.add(pair);
    return same;
  }
  return agree(first, second);
}
