import type { z } from 'zod';
import { InputError } from '../domain/input-error.ts';
import type { Position } from '../domain/source.ts';
import { textOf, type InputFile } from '../import/input-file.ts';

/** `what` names the record in a message: "a label". */
export function parseJson<T>(text: string, schema: z.ZodType<T>, what: string, at: Position): T {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new InputError(`this is not valid JSON, so it is not ${what}`, at);
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = issue?.path.length ? `${issue.path.join('.')}: ` : '';
  throw new InputError(`this is not ${what}: ${place}${issue?.message ?? ''}`, at);
}

export function parseJsonLines<T>(file: InputFile, schema: z.ZodType<T>, what: string): { record: T; at: Position }[] {
  return textOf(file)
    .split('\n')
    .flatMap((text, index) => {
      const at = { file: file.name, line: index + 1 };
      return text.trim() === '' ? [] : [{ record: parseJson(text, schema, what, at), at }];
    });
}
