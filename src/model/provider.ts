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

/** A redirect would carry the key and the text to an address that nobody configured. */
const fetchWithoutRedirects: typeof fetch = (url, init) => fetch(url, { ...init, redirect: 'manual' });

function languageModel({ provider, name, url, key }: Endpoint): LanguageModel {
  const connection = { baseURL: url, fetch: fetchWithoutRedirects };
  // With no key at all, the SDK would look for one of its own in the environment.
  if (provider === 'anthropic') return createAnthropic({ ...connection, apiKey: key ?? '' })(name);
  return createOpenAICompatible({ ...connection, name: 'catalint', apiKey: key, supportsStructuredOutputs: true })(
    name,
  );
}

function usageOf(usage: LanguageModelUsage | undefined): Usage {
  const whole = (tokens = 0): number => Math.max(0, Math.round(tokens));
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

function faultOf(error: unknown, { key }: Endpoint): Fault {
  const status = APICallError.isInstance(error) ? error.statusCode : 200;
  const transient = APICallError.isInstance(error) && error.isRetryable;
  if (status !== undefined && status < 300 && !transient) {
    return { outcome: 'unavailable', reason: "the model's server did not answer in its provider's format", transient };
  }
  const message = error instanceof Error ? error.message : '';
  // Some servers repeat the key that they refuse.
  const said = (key ? message.replaceAll(key, '[key]') : message).replace(/\s+/g, ' ').slice(0, LONGEST_SERVER_MESSAGE);
  const what = status === undefined || status < 300 ? 'could not be reached' : `answered with status ${status}`;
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
      model: languageModel(endpoint),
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
    return { reply: { outcome: 'ok', value: JSON.parse(result.text) }, usage };
  } catch (error) {
    signal.throwIfAborted();
    if (!NoObjectGeneratedError.isInstance(error)) return faultOf(error, endpoint);
    return { reply: badReply(error.finishReason), usage: usageOf(error.usage) };
  }
}
