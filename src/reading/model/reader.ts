import type { Entry } from '../../domain/catalog.ts';
import type { ProseSettings } from '../../domain/prose-settings.ts';
import type { Reading, ReadingField, ReadingValues } from '../../domain/readings.ts';
import { isUnanswered, type AskModel, type CallResult, type Prompt } from '../../model/types.ts';
import { agree } from './agreement.ts';
import { entryAsMessage, replySchema, type Reply } from './reply.ts';
import { verify, type Verified } from './verify.ts';

const LONGEST_ENTRY = 8000;

export interface Read {
  readonly ask: AskModel;
  readonly prompt: Prompt;
}

export interface ReaderSetup {
  readonly reads: readonly [Read, Read];
  readonly replyTokens: number;
  readonly settings: ProseSettings;
  /** Why the calls are made: `read`, `qualify`. */
  readonly purpose: string;
}

/** What the two reads made of one entry. */
export interface Opinion {
  /** The first reply as it came, before any check. */
  readonly reply: Reply | undefined;
  /** Why a call brought no reply from the model, where one didn't. Asking again may help. */
  readonly unanswered: string | undefined;
  /** Resolved where both reads passed the checks and agree. It takes a qualification to settle anything. */
  readonly on: <F extends ReadingField>(field: F) => Reading<ReadingValues[F]>;
}

function combined<F extends ReadingField>(
  field: F,
  first: Verified<ReadingValues[F]>,
  second: Verified<ReadingValues[F]>,
): Reading<ReadingValues[F]> {
  if ('fault' in first) return { state: 'open', reason: first.fault, evidence: [] };
  const { value, evidence } = first;
  if ('fault' in second)
    return { state: 'open', reason: `on a second read, ${second.fault}`, evidence, suggestion: value };
  if (agree(field, value, second.value)) return { state: 'read', value, evidence };
  return { state: 'open', reason: "the model's two reads differ", evidence, suggestion: value };
}

/** The second read is not paid for where the first gave nothing usable on any of `fields`. */
export async function askOpinion(entry: Entry, fields: readonly ReadingField[], setup: ReaderSetup): Promise<Opinion> {
  const { reads, replyTokens: maxOutputTokens, settings, purpose } = setup;
  const text = entryAsMessage(entry);
  if (text.length > LONGEST_ENTRY) {
    const reason = `the entry is longer than the ${LONGEST_ENTRY} characters that a model is sent`;
    return { reply: undefined, unanswered: undefined, on: () => ({ state: 'open', reason, evidence: [] }) };
  }
  const call = ({ ask, prompt }: Read) =>
    ask({ purpose, prompt, input: [{ text }], schema: replySchema, maxOutputTokens });
  const check = <F extends ReadingField>(
    field: F,
    result: CallResult<Reply> | undefined,
  ): Verified<ReadingValues[F]> =>
    result?.outcome === 'ok'
      ? verify(field, { reply: result.value, entry, settings })
      : { fault: result?.reason ?? 'the model was not asked' };

  const first = await call(reads[0]);
  const isWorthMore = first.outcome === 'dry-run' || fields.some((field) => 'value' in check(field, first));
  const second = isWorthMore ? await call(reads[1]) : undefined;
  const unanswered = [first, second].flatMap((result) => (result && isUnanswered(result) ? result.reason : []))[0];
  return {
    reply: first.outcome === 'ok' ? first.value : undefined,
    unanswered,
    on: (field) => combined(field, check(field, first), check(field, second)),
  };
}
