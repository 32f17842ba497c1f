import { z } from 'zod';
import { MODEL_PROVIDERS } from '../../domain/model-settings.ts';

const LONGEST_WAIT_SECONDS = 7 * 24 * 3600;

const price = z.number().min(0);
const seconds = z.number().positive().max(LONGEST_WAIT_SECONDS);
const names = z.array(z.string().trim().min(1));

const endpoint = z.strictObject({
  name: z.string().trim().min(1),
  provider: z.string().trim().toLowerCase().pipe(z.enum(MODEL_PROVIDERS)),
  url: z
    .url({ protocol: /^https?$/, error: 'this should be an address such as http://127.0.0.1:8080/v1', abort: true })
    .refine((url) => !/^[^/]*\/\/[^/]*@|[?#]/.test(url), 'the address may hold no user, password or query'),
  temperature: z.number().min(0).max(2),
  prices: z.strictObject({ input: price, output: price, cachedInput: price.optional(), cacheWrite: price.optional() }),
  key: z.never('a key is never read from a file; set CATALINT_MODEL_KEY'),
});

export const modelSchema = endpoint
  .extend({
    second: endpoint.partial(),
    prompts: names.min(1).max(2),
    replyTokens: z.int().positive(),
    deadline: seconds,
    timeout: seconds,
    retries: z.int().min(0).max(10),
    concurrency: z.int().min(1).max(64),
    maxCalls: z.int().min(0),
    maxCost: price,
    confirm: names,
    handOver: names,
  })
  .partial();
