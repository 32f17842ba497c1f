import type { Calendar } from './calendar.ts';
import { DEFAULT_IMPORT_SETTINGS, type ImportSettings } from './import-settings.ts';
import type { ModelSettings } from './model-settings.ts';
import { DEFAULT_PROSE_SETTINGS, type ProseSettings } from './prose-settings.ts';
import { RULE_IDS, type RuleId, type RuleLevel } from './rule-names.ts';

export const POLICY_NAMES = ['standard', 'catsch-2026'] as const;
export type PolicyName = (typeof POLICY_NAMES)[number];

export interface Policy extends ImportSettings {
  /** The built-in policy that this one is, or starts from. */
  readonly extends: PolicyName;
  /** Compare letter for letter, with none of the allowances that real terms need. */
  readonly literal: boolean;
  /** A rule that isn't named has its default. */
  readonly rules: Readonly<Partial<Record<RuleId, RuleLevel>>>;
  /** A number with no entry of its own falls under another: `{ "496?": "4960" }`. */
  readonly courseFamilies: Readonly<Record<string, string>>;
  readonly exemptSubjects: readonly string[];
  /** Subjects that share a packet, by department. */
  readonly departments: Readonly<Record<string, readonly string[]>>;
  readonly contactMinutes: { readonly perCredit: number; readonly tolerance: number };
  readonly calendar: Calendar;
  readonly prose: ProseSettings;
  readonly model: ModelSettings;
}

const STANDARD: Policy = {
  ...DEFAULT_IMPORT_SETTINGS,
  extends: 'standard',
  literal: false,
  rules: {},
  courseFamilies: {},
  exemptSubjects: [],
  departments: {},
  contactMinutes: { perCredit: 750, tolerance: 0.05 },
  calendar: {},
  prose: DEFAULT_PROSE_SETTINGS,
  model: {},
};

export const BUILT_IN_POLICIES: Readonly<Record<PolicyName, Policy>> = {
  standard: STANDARD,
  'catsch-2026': {
    ...STANDARD,
    extends: 'catsch-2026',
    literal: true,
    rules: Object.fromEntries(RULE_IDS.filter((id) => id.startsWith('F')).map((id) => [id, 'off'])),
    contactMinutes: { ...STANDARD.contactMinutes, tolerance: 0 },
    prose: { ...DEFAULT_PROSE_SETTINGS, consentFrom: 'instructor' },
  },
};
