import { parseCourseCode } from '../../domain/course-code.ts';
import { combine, TIMINGS, type Condition, type Requisite } from '../../domain/requisite.ts';

const LONGEST = 2000;
const DEEPEST_BRACKETS = 8;
// An ampersand with a letter on each side is part of a subject, as in `A&A 210`.
const TOKEN = /\{[^{}]*\}|[(),|&]|(?:[^{}(),|&]|(?<=\b[A-Z]+)&(?=[A-Z]))+|[{}]/g;

/** Words that can't be placed count as coursework, of which the rules are wariest: it may be a course by title. */
function condition(words: string): Condition {
  if (/consent|permission|approval/i.test(words)) return { condition: words, kind: 'consent' };
  return { condition: words, kind: /^equivalent$/i.test(words) ? 'equivalent' : 'coursework' };
}

function leaf(token: string): Requisite | null {
  if (/^\{.*\S.*\}$/s.test(token)) return condition(token.slice(1, -1).trim());
  const [, code = '', note] = /^([^[]*)(?:\[(.*)\])?$/.exec(token) ?? [];
  const [course, timing] = [parseCourseCode(code), TIMINGS.find((each) => each === note)];
  if (course === undefined || timing !== note) return null;
  return timing ? { course, timing } : { course };
}

/** Reads `A 1 [with] & (B 2 | {a condition})`, or a list with commas. Null for anything else, unbracketed mixes too. */
export function parseRequisite(text: string): Requisite | null {
  if (text.length > LONGEST) return null;
  const tokens = (text.match(TOKEN) ?? []).map((token) => token.trim()).filter(Boolean);
  let next = 0;

  function part(depth: number): Requisite | null {
    const token = tokens[next++] ?? '';
    if (token !== '(' || depth >= DEEPEST_BRACKETS) return leaf(token);
    const inner = series(depth + 1);
    return tokens[next++] === ')' ? inner : null;
  }
  function series(depth: number): Requisite | null {
    const parts = [part(depth)];
    const sign = tokens[next] ?? '';
    const operator = sign === '&' ? 'all' : sign === '|' ? 'any' : 'ungrouped';
    while ('&|,'.includes(sign) && tokens[next] === sign) {
      next++;
      parts.push(part(depth));
    }
    return parts.includes(null) ? null : combine(operator, parts);
  }

  const tree = series(0);
  return next === tokens.length ? tree : null;
}
