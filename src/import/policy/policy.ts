import { isMap, isNode, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import { InputError } from '../../domain/input-error.ts';
import { BUILT_IN_POLICIES, type Policy, type PolicyName } from '../../domain/policy.ts';
import { textOf, type InputFile } from '../input-file.ts';
import { policySchema } from './schema.ts';

function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  const parent = document.getIn(path.slice(0, -1), true);
  const key = isMap(parent)
    ? parent.items.find((item) => isScalar(item.key) && String(item.key.value) === path.at(-1))?.key
    : parent;
  return isNode(key) ? (key.range?.[0] ?? 0) : 0;
}

/** `fallback` is the built-in policy to start from where the file doesn't name one. */
export function importPolicy(file: InputFile, fallback: PolicyName): Policy {
  const lineCounter = new LineCounter();
  const document = parseDocument(textOf(file), { lineCounter, prettyErrors: false });
  const at = (offset: number) => ({ file: file.name, line: lineCounter.linePos(offset).line });
  for (const error of document.errors)
    throw new InputError(`this is not valid YAML: ${error.message}`, at(error.pos[0]));

  const { data, error } = policySchema.safeParse(document.toJS() ?? {});
  if (!data) {
    const issue = error.issues[0];
    const unknown = issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
    const path = [...(issue?.path ?? []), ...unknown];
    const cause = unknown.length > 0 ? 'this is not a policy key' : (issue?.message ?? '');
    throw new InputError(`${path.join('.')}: ${cause}`, at(offsetOf(document, path)));
  }
  const base = BUILT_IN_POLICIES[data.extends ?? fallback];
  return {
    ...base,
    ...data,
    rules: { ...base.rules, ...data.rules },
    contactMinutes: { ...base.contactMinutes, ...data.contactMinutes },
    prose: { ...base.prose, ...data.prose },
    columns: { ...base.columns, ...data.columns },
    codes: { ...base.codes, ...data.codes },
  };
}
