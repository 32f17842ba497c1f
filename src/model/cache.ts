import { createHash } from 'node:crypto';
import { z } from 'zod';
import { BAD_REPLIES, type CallRequest, type CallResult, type Endpoint } from './types.ts';

const replySchema = z.union([
  z.object({ outcome: z.literal('ok'), value: z.unknown() }),
  z.object({ outcome: z.enum(BAD_REPLIES), reason: z.string() }),
]);

export const sha256 = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex');

/** The address counts, since a local server answers to any name. */
export function identityOf({ provider, url, name, temperature }: Endpoint): string {
  return JSON.stringify([provider, url, name, temperature]);
}

/** Covers all that could change the answer. */
export function cacheKey(endpoint: Endpoint, { prompt, input, schema, maxOutputTokens }: CallRequest<unknown>): string {
  const parts = input.map((part) => ('text' in part ? part.text : [part.mediaType, sha256(part.image)]));
  return sha256(JSON.stringify([identityOf(endpoint), prompt.text, z.toJSONSchema(schema), maxOutputTokens, parts]));
}

/** Undefined where what was kept is damaged, so that it is asked again. */
export function resultOf<T>(kept: string, schema: z.ZodType<T>): CallResult<T> | undefined {
  try {
    const reply = replySchema.parse(JSON.parse(kept));
    return reply.outcome === 'ok' ? { outcome: 'ok', value: schema.parse(reply.value) } : reply;
  } catch {
    return undefined;
  }
}
