import { z } from 'zod';
import type { Entry } from '../../domain/catalog.ts';
import { GRADING_BASES } from '../../domain/vocabulary.ts';

export const UNSURE = 'unsure';

/** A bound on each list lets a server stop a model that goes round in circles. */
const LONGEST_LIST = 6;
const quotes = z.array(z.string()).max(LONGEST_LIST);

/**
 * The model reports what is printed: whose consent, and "repeated twice" as 2. Code does the sums and applies the
 * policy, so one cached reply serves every policy. No part of it can hold a verdict.
 */
export const replySchema = z.object({
  requisites: z.object({ quotes, value: z.string() }),
  enforcement: z.object({
    quotes,
    value: z.enum([
      'none',
      'recommended',
      'required',
      'required-or-instructor',
      'required-or-other-consent',
      'corequisite',
      UNSURE,
    ]),
  }),
  repeat: z.object({
    quotes,
    value: z.enum([
      'unstated',
      'no',
      'unlimited',
      'credits-in-total',
      'times-in-total',
      'times-repeated',
      'further-times',
      UNSURE,
    ]),
    number: z.number().nullable(),
  }),
  crosslist: z.object({ quotes, value: z.string() }),
  grading: z.object({ quotes, value: z.array(z.enum([...GRADING_BASES, UNSURE])).max(LONGEST_LIST) }),
});
export type Reply = z.infer<typeof replySchema>;

/** All that a model is told of an entry. Nothing in it comes from a schedule. */
export function entryAsMessage({ course, title, credits, prose }: Entry): string {
  const heading = [`${course} ${title}`.trim(), credits?.evidence.quote ? `Credits: ${credits.evidence.quote}` : []];
  return [...heading.flat(), prose.text].join('\n');
}
