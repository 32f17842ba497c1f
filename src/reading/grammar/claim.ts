import type { Entry } from '../../domain/catalog.ts';
import type { ProseSettings } from '../../domain/prose-settings.ts';
import type { Reading, ReadingEvidence } from '../../domain/readings.ts';
import { overlaps, quoteSpan, type Span } from '../../domain/source.ts';
import type { Numbering } from './text/numbering.ts';
import type { Statement } from './text/statements.ts';
import type { Token } from './text/tokens.ts';

/** What a construction may know besides its own words. The schedule is never part of it. */
export interface Context {
  readonly entry: Entry;
  readonly numbering: Numbering;
  readonly settings: ProseSettings;
}

/** A statement as tokens, with its courses marked and its brackets nested. */
export interface Parsed extends Statement {
  readonly tokens: readonly Token[];
}

/** One thing that one sentence says, and the construction that read it. */
export type Claim<Meaning> = Meaning & { readonly construction: string; readonly sentence: Span };

export interface Doubt {
  readonly kind: 'doubt';
  readonly reason: string;
}

export function strangeWordDoubt(words: readonly Token[]): Doubt {
  const quoted = words.slice(0, 3).map((word) => `"${word.text}"`);
  return { kind: 'doubt', reason: `the meaning of ${quoted.join(', ')} here is not certain` };
}

export function ofKind<C extends { kind: string }, K extends C['kind']>(claims: readonly C[], ...kinds: K[]) {
  return claims.filter((claim): claim is C & { kind: K } => (kinds as string[]).includes(claim.kind));
}

/** One quote a sentence, in the order of the claims. */
function evidenceOf({ entry }: Context, claims: readonly Claim<unknown>[]): ReadingEvidence[] {
  const bySentence = new Map<number, { span: Span; constructions: Set<string> }>();
  for (const { sentence, construction } of claims) {
    const known = bySentence.get(sentence.start) ?? { span: sentence, constructions: new Set<string>() };
    bySentence.set(sentence.start, known);
    known.constructions.add(construction);
  }
  return [...bySentence.values()].flatMap(({ span, constructions }) => {
    const evidence = quoteSpan(entry.prose, span);
    return evidence ? Object.assign(evidence, { reader: 'grammar' as const, constructions: [...constructions] }) : [];
  });
}

export function open(context: Context, reason: string, claims: readonly Claim<unknown>[]): Reading<never> {
  return { state: 'open', reason, evidence: evidenceOf(context, claims) };
}

/** The first claim is the deciding one. A value that rests on a scan's doubtful words is only a suggestion. */
export function read<T>(context: Context, value: T, claims: readonly Claim<unknown>[]): Reading<T> {
  const evidence = evidenceOf(context, claims);
  const doubts = context.entry.prose.doubts ?? [];
  return claims.some(({ sentence }) => doubts.some((doubt) => overlaps(doubt, sentence)))
    ? { state: 'open', reason: 'the scan left words of this sentence in doubt', evidence, suggestion: value }
    : { state: 'read', value, evidence };
}
