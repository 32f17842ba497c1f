import type { Entry } from '../domain/catalog.ts';
import { soleCredit } from '../domain/credits.ts';
import { valueOf } from '../domain/field.ts';
import type { RepeatLimit } from '../domain/readings.ts';
import { cite, notChecked, openReading, PASS, unknownField, type Rule } from './rule.ts';

/** The limit in credits, the first enrolment included. Undefined where it hangs on credits that vary. */
export function repeatLimitInCredits(limit: RepeatLimit, entry: Entry): number | undefined {
  if (limit.kind === 'credits') return limit.value;
  if (limit.kind === 'unlimited') return Infinity;
  const credits = valueOf(entry.credits);
  const each = credits && soleCredit(credits);
  return each === undefined ? undefined : each * (limit.kind === 'enrolments' ? limit.value : 1);
}

const inWords = (credits: number): string => (credits === Infinity ? 'unlimited credits' : `${credits} credits`);

export const repeatLimitWrong: Rule = {
  id: 'C-6',
  needs: { column: 'repeat limit', has: (section) => section.repeatCredits !== undefined },
  check(pair) {
    const [published, stated] = [pair.section.repeatCredits, pair.readings.repeat];
    if (published?.state !== 'known') return unknownField(published, "the section's repeat limit");
    if (stated.state === 'open') return openReading(pair, 'repeat', 'repeat limit');
    const limit = repeatLimitInCredits(stated.value, pair.entry);
    if (limit === undefined) return notChecked('the catalog gives no fixed credits to work the limit out from');
    if (limit === published.value) return PASS;
    const compared = { catalog: inWords(limit), schedule: inWords(published.value) };
    const message = `The repeat limit is published as ${compared.schedule}, where the catalog allows ${compared.catalog}.`;
    return { kind: 'finding', message, compared, catalog: cite(stated, pair.entry) };
  },
};
