import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { APICallError, generateText, NoObjectGeneratedError, Output } from 'ai';
import type { FinishReason, LanguageModel, LanguageModelUsage } from 'ai';
import type { BadReply, CallRequest, Endpoint, Failure, NoReply, Usage } from './types.ts';

export type Reply = { readonly outcome: 'ok'; readonly value: unknown } | Failure<BadReply>;

export interface Fault extends Failure<NoReply> {
  readonly transient: boolean;
  /** Every other request would meet the same. */
  readonly hopeless?: boolean;
  readonly retryAfterMs?: number | undefined;
}

export type Attempt = { readonly reply: Reply; readonly usage: Usage } | Fault;

// The SDK would otherwise announce its warnings on standard output, in the middle of a report.
globalThis.AI_SDK_LOG_WARNINGS ??= false;

const LONGEST_SERVER_MESSAGE = 200;
const HOPELESS_STATUSES = [401, 402, 403, 404];
/** Room for a token that is spelt in JSON escapes, and for all that a server puts around a reply. */
const BYTES = { aToken: 64, around: 64 * 1024 };
/** More than any call takes, and few enough for the store's integers. */
const MOST_TOKENS = 1e8;
/** A shorter key is a stand-in such as "none", which an honest reply may well contain. */
const SHORTEST_SECRET = 8;

class Oversized extends Error {}

/** Some servers repeat the key that they are sent. */
const withoutKey = (text: string, key: string | undefined, shortest = 1): string =>
  key && key.length >= shortest ? text.replaceAll(key, '[key]') : text;

function guardedFetch(mostBytes: number): typeof fetch {
  return async (url, init) => {
    // A redirect would carry the key and the text to an address that nobody configured.
    const response = await fetch(url, { ...init, redirect: 'manual' });
    let bytes = 0;
    const counted = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        if ((bytes += chunk.length) > mostBytes) throw new Oversized();
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counted), response);
  };
}

function languageModel({ provider, name, url, key }: Endpoint, replyTokens: number): LanguageModel {
  const connection = { baseURL: url, fetch: guardedFetch(BYTES.around + BYTES.aToken * replyTokens) };
  // With no key at all, the SDK would look for one of its own in the environment.
  if (provider === 'anthropic') return createAnthropic({ ...connection, apiKey: key ?? '' })(name);
  return createOpenAICompatible({ ...connection, name: 'catalint', apiKey: key, supportsStructuredOutputs: true })(
    name,
  );
}

function usageOf(usage: LanguageModelUsage | undefined): Usage {
  const whole = (tokens = 0): number => Math.min(MOST_TOKENS, Math.max(0, Math.round(tokens)));
  return {
    inputTokens: whole(usage?.inputTokens),
    cachedTokens: whole(usage?.inputTokenDetails.cacheReadTokens),
    cacheWriteTokens: whole(usage?.inputTokenDetails.cacheWriteTokens),
    outputTokens: whole(usage?.outputTokens),
  };
}

function badReply(finish: FinishReason | undefined): Failure<BadReply> {
  if (finish === 'length') return { outcome: 'cut-off', reason: "the model's reply was cut off" };
  if (finish === 'content-filter') return { outcome: 'refused', reason: 'the model refused to answer' };
  return { outcome: 'invalid', reason: "the model's reply was not in the form asked for" };
}

function retryAfterMs(headers: Readonly<Record<string, string>> = {}): number | undefined {
  const [milliseconds, seconds] = [headers['retry-after-ms'], headers['retry-after']];
  const waits = [Number(milliseconds), Number(seconds) * 1000, Date.parse(seconds ?? '') - Date.now()];
  return waits.find((wait) => wait >= 0);
}

const isOversized = (error: unknown): boolean =>
  error instanceof Oversized || (error instanceof Error && isOversized(error.cause));

function faultOf(error: unknown, { key }: Endpoint): Fault {
  if (isOversized(error)) {
    return { outcome: 'unavailable', reason: "the model's server sent far more than was asked for", transient: false };
  }
  const status = APICallError.isInstance(error) ? error.statusCode : 200;
  const transient = APICallError.isInstance(error) && error.isRetryable;
  if (status !== undefined && status < 300 && !transient) {
    return { outcome: 'unavailable', reason: "the model's server did not answer in its provider's format", transient };
  }
  const message = error instanceof Error ? error.message : '';
  const said = withoutKey(message, key)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, LONGEST_SERVER_MESSAGE);
  const what =
    status === undefined
      ? 'could not be reached'
      : status < 300
        ? 'broke off its reply'
        : `answered with status ${status}`;
  return {
    outcome: transient ? 'unavailable' : 'rejected',
    reason: `the model's server ${what}${said && ` (${said})`}`,
    transient,
    hopeless: HOPELESS_STATUSES.includes(status ?? 0),
    retryAfterMs: APICallError.isInstance(error) ? retryAfterMs(error.responseHeaders) : undefined,
  };
}

/** One request on the wire. It rejects only when the signal aborts. */
export async function attempt<T>(endpoint: Endpoint, request: CallRequest<T>, signal: AbortSignal): Promise<Attempt> {
  const cached = { anthropic: { cacheControl: { type: 'ephemeral' } } };
  const content = request.input.map((part) =>
    'text' in part ? { type: 'text' as const, ...part } : { type: 'image' as const, ...part },
  );
  try {
    const result = await generateText({
      model: languageModel(endpoint, request.maxOutputTokens),
      system: { role: 'system', content: request.prompt.text, providerOptions: cached },
      messages: [{ role: 'user', content }],
      output: Output.object({ schema: request.schema }),
      // The SDK's other way to get a schema from Anthropic is to offer the model a tool.
      providerOptions: { anthropic: { structuredOutputMode: 'outputFormat' } },
      temperature: endpoint.temperature,
      maxOutputTokens: request.maxOutputTokens,
      maxRetries: 0,
      abortSignal: signal,
    });
    const usage = usageOf(result.usage);
    if (result.finishReason !== 'stop') return { reply: badReply(result.finishReason), usage };
    const json = withoutKey(JSON.stringify(result.output), endpoint.key, SHORTEST_SECRET);
    return { reply: { outcome: 'ok', value: JSON.parse(json) }, usage };
  } catch (error) {
    signal.throwIfAborted();
    if (!NoObjectGeneratedError.isInstance(error)) return faultOf(error, endpoint);
    return { reply: badReply(error.finishReason), usage: usageOf(error.usage) };
  }
}
