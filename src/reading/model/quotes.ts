import type { Entry } from '../../domain/catalog.ts';
import type { ReadingEvidence } from '../../domain/readings.ts';
import { overlaps, quoteSpan, type Span } from '../../domain/source.ts';

const SENTENCE_BREAK = /\n\s*|(?<=[.!?]\)?)\s+(?=[A-Z][a-z]|[A-Z] [a-z])/g;

const squeezed = (text: string): string => text.replace(/\s+/g, ' ');

/** Letter for letter, but for white space, and never from the middle of a word or number. */
export function findQuote(text: string, quote: string): Span | undefined {
  const [plain, wanted] = [squeezed(text), squeezed(quote.trim())];
  if (!/[\p{L}\p{N}]/u.test(wanted)) return undefined;
  const splitsWord = (at: number): boolean => /^[\p{L}\p{N}]{2}$/u.test(plain.charAt(at - 1) + plain.charAt(at));
  for (let at = plain.indexOf(wanted); at >= 0; at = plain.indexOf(wanted, at + 1)) {
    if (splitsWord(at) || splitsWord(at + wanted.length)) continue;
    const places = [...text.matchAll(/\s+|\S/g)].map(({ index }) => index);
    return { start: places[at] ?? 0, end: places[at + wanted.length] ?? text.length };
  }
  return undefined;
}

function sentencesOf(text: string): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  for (const gap of text.matchAll(SENTENCE_BREAK)) {
    sentences.push({ start, end: gap.index });
    start = gap.index + gap[0].length;
  }
  return [...sentences, { start, end: text.length }];
}

/**
 * The whole sentences that a quote lies in, cut from the source, so that a reviewer sees any "not" that the model
 * left out. Undefined where the entry doesn't have the quote.
 */
export function evidenceFor({ prose, credits }: Entry, quote: string): ReadingEvidence[] | undefined {
  const span = findQuote(prose.text, quote);
  if (!span) {
    const inCredits = credits && findQuote(`Credits: ${credits.evidence.quote}`, quote);
    return inCredits && [{ ...credits.evidence, reader: 'model' }];
  }
  return sentencesOf(prose.text)
    .filter((sentence) => overlaps(sentence, span))
    .flatMap((sentence) => quoteSpan(prose, sentence) ?? [])
    .map((evidence) => ({ ...evidence, reader: 'model' }));
}
