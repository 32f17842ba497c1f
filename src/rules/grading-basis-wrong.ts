import { listOf } from '../domain/wording.ts';
import { PASS, unknownField, type Rule } from './rule.ts';

export const gradingBasisWrong: Rule = {
  id: 'C-8',
  needs: { column: 'grading basis', has: (section) => section.grading !== undefined },
  check({ section: { grading: published }, entry: { grading: stated } }) {
    if (published?.state !== 'known') return unknownField(published, "the section's grading basis");
    if (stated?.state !== 'known') return unknownField(stated, "the catalog's grading basis");
    if (stated.value.includes(published.value)) return PASS;
    const compared = { catalog: listOf(stated.value.toSorted(), 'or'), schedule: published.value };
    const message = `Published with ${compared.schedule} grading, where the catalog states ${compared.catalog}.`;
    return { kind: 'finding', message, compared, catalog: stated.evidence };
  },
};
