import { creditsWithin, formatCredits, soleCredit } from '../domain/credits.ts';
import { PASS, unknownField, type Rule } from './rule.ts';

export const creditHoursWrong: Rule = {
  id: 'C-4',
  needs: { column: 'credits', has: (section) => section.credits !== undefined },
  check({ section: { credits }, entry }) {
    if (entry.credits?.state !== 'known') return unknownField(entry.credits, "the catalog's credit figure");
    if (credits?.state === 'blank') return PASS;
    if (credits?.state !== 'known') return unknownField(credits, "the section's credit figure");
    if (creditsWithin(credits.value, entry.credits.value)) return PASS;
    const compared = { catalog: formatCredits(entry.credits.value), schedule: formatCredits(credits.value) };
    const verb = soleCredit(entry.credits.value) === undefined ? 'allows' : 'fixes';
    const unit = compared.schedule === '1' ? 'credit' : 'credits';
    const message = `Scheduled at ${compared.schedule} ${unit}, where the catalog ${verb} ${compared.catalog}.`;
    return { kind: 'finding', message, compared, catalog: entry.credits.evidence };
  },
};
