import { parseCourseCode, subjectOf } from '../../domain/course-code.ts';
import { isBareNumber } from '../../domain/course-number.ts';
import { combine, type Condition, type Leaf, type Requisite } from '../../domain/requisite.ts';
import { remembering } from '../../domain/memo.ts';

const DEEPEST = 20;
const LONGEST = 10_000;

const LEAD = /^(?:pre-?req(?:uisite)?|co-?req(?:uisite)?)(?:s|\(s\))?\.?:\s*/i;
const GRADE = String.raw`([A-DPS][+-]?|CR|\d\.\d)(?![A-Z\d])`;
const CONCURRENT = String.raw`(?:(?:may|can) be (?:taken )?concurrent(?:ly)?|concurrency allowed|concurrent(?:ly)?)`;
/** Each note on a course is rewritten as a mark, so that its brackets and its `or` are no operators. */
const NOTES: readonly (readonly [RegExp, string])[] = [
  [new RegExp(String.raw`[([] ?${GRADE} or (?:better|higher|above)[;,] ${CONCURRENT}[)\]]`, 'gi'), '≥$1 *'],
  [new RegExp(String.raw`[([]may not be taken concurrently[)\]]|may not be taken concurrently`, 'gi'), '<'],
  [new RegExp(String.raw`[([]${CONCURRENT}[)\]]|(?:may|can) be taken concurrently`, 'gi'), '*'],
  [new RegExp(String.raw`[([]min(?:imum|\.)? grade(?: of|:)? ${GRADE}[)\]]`, 'gi'), '≥$1'],
  [
    new RegExp(String.raw`(?:with (?:a )?)?min(?:imum|\.)? grade(?: of|:)? ${GRADE}(?: or (?:better|higher))?`, 'gi'),
    '≥$1',
  ],
  [new RegExp(String.raw`[([]${GRADE}(?: or (?:better|higher|above))?[)\]]`, 'gi'), '≥$1'],
  [new RegExp(String.raw`(?:with (?:a )?(?:grade of )?)?\b${GRADE} or (?:better|higher|above)`, 'gi'), '≥$1'],
  [/course or test:|\b(?:under)?graduate(?: semester| quarter)? level\b/gi, ''],
];
const CODES_ONLY = /^(?:\(*[A-Z]{2,8} \d{1,5}\)*(?: and | or |$))+$/;
const CONDITIONS: readonly (readonly [RegExp, Condition['kind']])[] = [
  [
    /^(?:SAT|ACT|ALEKS|TOEFL|IELTS|GRE|GMAT|AP|IB|CLEP) (?:[a-z]|\d{1,2}$)|\b(?:score|placement|accuplacer)\b/i,
    'score',
  ],
  [/^\D*\b(?:consent|permission|approval)\b\D*$/i, 'consent'],
  [/^\D*\bstanding\b\D*$/i, 'standing'],
  [/^equivalent$/i, 'equivalent'],
];
const OPERATORS: Readonly<Record<string, 'all' | 'any'>> = { and: 'all', '&': 'all', or: 'any', '|': 'any' };

function leafOf(token: string, subject: string): Leaf | undefined {
  if (/^[A-Z]{2,8} \d{3,5}$/.test(token) && !token.startsWith('SAT ')) return { course: token };
  const kind = CONDITIONS.find(([pattern]) => pattern.test(token))?.[1];
  if (kind) return /\b[A-Z]{2,5} ?\d{3,4}\b/.test(token) && kind !== 'score' ? undefined : { condition: token, kind };
  const minGrade = /≥([^\s*<]+)/.exec(token)?.[1]?.toUpperCase();
  const timing = token.includes('*') ? 'before-or-with' : token.includes('<') ? 'before' : undefined;
  const code = token.replace(/≥[^\s*<]+|[*<]/g, '').trim();
  const course = parseCourseCode(subject && isBareNumber(code) ? `${subject} ${code}` : code);
  // Words before a code, as in `not MATH 101`, would pass for part of its subject.
  if (course === undefined || /^(?:[a-z]+ |NOT |NO )[A-Z]+ ?\d|^[A-Z]?[a-z]+ [A-Za-z]+ /.test(code)) return undefined;
  return { course, ...(timing && { timing }), ...(minGrade && { minGrade }) };
}

function tokensOf(text: string): string[] {
  let marked = text.replace(/\s+/g, ' ').trim().replace(LEAD, '').replace(/\.$/, '');
  if (!CODES_ONLY.test(marked)) for (const [note, mark] of NOTES) marked = marked.replace(note, ` ${mark} `);
  return marked
    .replace(/\[/g, '(')
    .replace(/]/g, ')')
    .replace(/&&/g, ' & ')
    .split(/([(),;]|(?<= )&(?= )|\b(?:and|or)\b)|(\|)+/i)
    .flatMap((token: string | undefined) => token?.trim() || []);
}

/** Commas mean "and", but take the sense of a closing `, or`. Mixed operators with no brackets stay open. */
function operatorOf(joints: readonly string[]): 'all' | 'any' | 'ungrouped' {
  if (joints.at(-1) === ',or' && joints.slice(0, -1).every((joint) => joint === ',')) return 'any';
  const operators = new Set(joints.map((joint) => OPERATORS[joint.replace(/^[,;]/, '')] ?? 'all'));
  return operators.size > 1 ? 'ungrouped' : ([...operators][0] ?? 'all');
}

/**
 * Reads what a student system enforces: `(PHYS 1200 or 1250) and MATH 2400 Minimum Grade of C`. Undefined unless
 * every word is accounted for.
 */
export const parseEnforcedRequisites = remembering((text): Requisite | undefined => {
  if (text.length > LONGEST) return undefined;
  const tokens = tokensOf(text);
  let [next, subject] = [0, ''];

  const take = (...words: string[]): string =>
    words.includes(tokens[next]?.toLowerCase() ?? '') ? (tokens[next++] ?? '').toLowerCase() : '';
  const operator = (): string => take(...Object.keys(OPERATORS));

  function series(part: () => Requisite | undefined, joint: () => string): Requisite | undefined {
    const parts = [part()];
    const joints: string[] = [];
    for (let word = joint(); word !== ''; word = joint()) {
      joints.push(word);
      parts.push(part());
    }
    return parts.every((node) => node !== undefined) ? (combine(operatorOf(joints), parts) ?? undefined) : undefined;
  }

  function operand(depth: number): Requisite | undefined {
    if (take('(')) {
      const inner = depth < DEEPEST ? expression(depth + 1) : undefined;
      return take(')') ? inner : undefined;
    }
    const leaf = leafOf(tokens[next++] ?? '', subject);
    if (leaf && 'course' in leaf) subject = subjectOf(leaf.course);
    return leaf;
  }

  function expression(depth: number): Requisite | undefined {
    const clause = () =>
      series(
        () => operand(depth),
        () => take(',') + operator(),
      );
    return series(clause, () => take(';') && `;${operator()}`);
  }

  const tree = expression(0);
  return next === tokens.length ? tree : undefined;
});
