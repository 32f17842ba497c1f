import { z } from 'zod';
import type { CallRequest, Failure, Limits, Prices, Usage } from './types.ts';

/** English runs to about four; three leaves room for course codes. */
const CHARACTERS_A_TOKEN = 3;
/** What a page costs at the largest size that most providers keep. */
const TOKENS_AN_IMAGE = 1600;

/** A high estimate, made without the provider's tokeniser. */
export function estimateUsage({ prompt, input, schema, maxOutputTokens }: CallRequest<unknown>): Usage {
  const texts = input.flatMap((part) => ('text' in part ? part.text : []));
  const characters = [prompt.text, JSON.stringify(z.toJSONSchema(schema)), ...texts].join('').length;
  const inputTokens = Math.ceil(characters / CHARACTERS_A_TOKEN) + (input.length - texts.length) * TOKENS_AN_IMAGE;
  return { inputTokens, cachedTokens: 0, cacheWriteTokens: 0, outputTokens: maxOutputTokens };
}

export function costOf(usage: Usage, prices: Prices | undefined): number | null {
  if (!prices) return null;
  const { input, output, cachedInput = input, cacheWrite = input } = prices;
  const fresh = Math.max(0, usage.inputTokens - usage.cachedTokens - usage.cacheWriteTokens);
  const cache = usage.cachedTokens * cachedInput + usage.cacheWriteTokens * cacheWrite;
  return (fresh * input + cache + usage.outputTokens * output) / 1e6;
}

/** A call is charged its most before it starts, so that calls under way can't pass a cap together. */
export class Budget {
  readonly #limits: Limits;
  #calls = 0;
  #spent = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  reserve(most: number): Failure<'budget'> | undefined {
    const { maxCalls, maxCost = Infinity } = this.#limits;
    const reached = (cap: string) => ({ outcome: 'budget', reason: `the run reached its cap on ${cap}` }) as const;
    if (this.#calls >= maxCalls) return reached(`model calls, ${maxCalls}`);
    if (this.#spent + most > maxCost) return reached(`spending, ${maxCost}`);
    this.#calls++;
    this.#spent += most;
    return undefined;
  }

  settle(most: number, actual: number): void {
    this.#spent += actual - most;
  }
}
