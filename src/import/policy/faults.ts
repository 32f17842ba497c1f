import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { RULE_IDS, RULE_NAMES } from '../../domain/rule-names.ts';
import { listOf } from '../../domain/wording.ts';

const KINDS: Readonly<Record<string, string>> = {
  array: 'a list, such as [A, B]',
  int: 'a whole number',
  number: 'a number',
  object: 'a set of "key: value" pairs',
  record: 'a set of "key: value" pairs',
  string: 'text',
};

function unknownKey(key: string, known: readonly string[]): string {
  if (known.length === 0) return 'this is not a policy key';
  const rule = RULE_IDS.find((id) => known.includes(id) && RULE_NAMES[id].finding === key.toUpperCase());
  const lowered = known.map((each) => each.toLowerCase());
  const nearest = closest(key.toLowerCase(), lowered);
  const isNear = distance(key.toLowerCase(), nearest) <= Math.max(1, key.length / 3);
  const meant = rule ?? (isNear ? known[lowered.indexOf(nearest)] : undefined);
  return `this is not a policy key; ${meant ? `did you mean ${meant}?` : `the keys here are ${listOf(known)}`}`;
}

/** Plain words for the commonest faults. */
export const plainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'unrecognized_keys')
    return unknownKey(issue.keys[0] ?? '', issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : []);
  if (issue.code === 'invalid_value') return `this should be ${listOf(issue.values.map(String), 'or')}`;
  if (issue.code !== 'invalid_type') return undefined;
  return issue.input === undefined ? 'this is missing' : `this should be ${KINDS[issue.expected] ?? issue.expected}`;
};

export interface Fault {
  readonly path: readonly PropertyKey[];
  readonly cause: string;
}

/** Of a value that may take several forms, the fault is that of the form which it got furthest into. */
export function faultOf(issue: z.core.$ZodIssue): Fault {
  if (issue.code === 'unrecognized_keys')
    return { path: [...issue.path, ...issue.keys.slice(0, 1)], cause: issue.message };
  if (issue.code === 'invalid_key') return { path: issue.path, cause: issue.issues[0]?.message ?? issue.message };
  const inner = issue.code === 'invalid_union' ? issue.errors.flatMap((form) => form.slice(0, 1)).map(faultOf) : [];
  const deeper = inner.find(({ path }) => path.length > 0);
  return { path: [...issue.path, ...(deeper?.path ?? [])], cause: deeper?.cause ?? issue.message };
}
