import { listOf } from '../domain/wording.ts';
import { PASS, unknownField, type Rule } from './rule.ts';

export const deliveryModeNotApproved: Rule = {
  id: 'C-9',
  needs: { column: 'delivery mode', has: (section) => section.mode !== undefined },
  check({ section: { mode }, entry: { modes } }) {
    if (modes?.state !== 'known') return unknownField(modes, "the catalog's list of approved modes");
    if (mode?.state !== 'known') return unknownField(mode, "the section's delivery mode");
    if (modes.value.includes(mode.value)) return PASS;
    const compared = { catalog: listOf(modes.value.toSorted()), schedule: mode.value };
    const message = `Published as ${compared.schedule}, where the catalog approves only ${compared.catalog}.`;
    return { kind: 'finding', message, compared, catalog: modes.evidence };
  },
};
