import { lowestCredit } from '../domain/credits.ts';
import { valueOf } from '../domain/field.ts';
import { count, formatNumber } from '../domain/wording.ts';
import { notChecked, PASS, unknownField, type Rule } from './rule.ts';

export const contactMinutesShort: Rule = {
  id: 'C-10',
  needs: { column: 'contact minutes', has: (section) => section.minutes !== undefined },
  check({ section, entry }, { standards, policy }) {
    const mode = valueOf(section.mode);
    if (mode === 'online-async') return PASS;
    if (section.minutes?.state !== 'known') return unknownField(section.minutes, "the section's contact minutes");
    if (entry.credits?.state !== 'known') return unknownField(entry.credits, "the catalog's credit figure");
    const standard = mode && standards?.[mode];
    if (standards && !standard) return notChecked("the packet has no standard for the section's mode");
    const [total, credits] = [section.minutes.value, lowestCredit(entry.credits.value)];
    const perCredit = standard?.perCredit ?? policy.contactMinutes.perCredit;
    const required = credits * perCredit;
    if (total >= required * (1 - policy.contactMinutes.tolerance)) return PASS;
    return {
      kind: 'finding',
      message: `Meets for ${count(total, 'minute')}, short of ${formatNumber(required)} (${count(credits, 'credit')} × ${perCredit}).`,
      compared: { catalog: `${required}`, schedule: `${total}` },
      catalog: standard?.evidence ?? entry.credits.evidence,
      detail: { kind: 'minutes', parts: [{ label: 'As published', minutes: total }], total, required },
    };
  },
};
