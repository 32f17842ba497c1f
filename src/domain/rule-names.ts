/** The rules in the order that picks a section's headline. */
export const RULE_NAMES = {
  'C-2': { finding: 'COURSE-NOT-IN-CATALOG', basis: 'catalog-of-record' },
  'C-3': { finding: 'SECTION-NUMBER-REUSED', basis: 'section-identity' },
  'C-4': { finding: 'CREDIT-HOURS-WRONG', basis: 'credit-hours' },
  'C-5': { finding: 'PREREQUISITE-NOT-AS-CATALOGED', basis: 'registration-restriction' },
  'C-5a': { finding: 'REQUISITE-COURSES-DIFFER', basis: 'registration-restriction' },
  'C-6': { finding: 'REPEAT-LIMIT-WRONG', basis: 'repeatability' },
  'C-7': { finding: 'CROSS-LISTING-NOT-CATALOGED', basis: 'cross-listing' },
  'C-8': { finding: 'GRADING-BASIS-WRONG', basis: 'grading-basis' },
  'C-9': { finding: 'DELIVERY-MODE-NOT-APPROVED', basis: 'delivery-mode' },
  'C-10': { finding: 'CONTACT-MINUTES-SHORT', basis: 'contact-minutes' },
} as const;

export type RuleId = keyof typeof RULE_NAMES;
export type FindingName = (typeof RULE_NAMES)[RuleId]['finding'];
export type Basis = (typeof RULE_NAMES)[RuleId]['basis'];

export const RULE_IDS = Object.keys(RULE_NAMES) as RuleId[];
