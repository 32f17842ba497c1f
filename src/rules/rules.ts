import { contactMinutesShort } from './contact-minutes-short.ts';
import { creditHoursWrong } from './credit-hours-wrong.ts';
import { crossListingNotCataloged } from './cross-listing-not-cataloged.ts';
import { deliveryModeNotApproved } from './delivery-mode-not-approved.ts';
import { FURTHER_RULES } from './further/index.ts';
import { gradingBasisWrong } from './grading-basis-wrong.ts';
import { prerequisiteNotAsCataloged } from './prerequisite-not-as-cataloged.ts';
import { repeatLimitWrong } from './repeat-limit-wrong.ts';
import type { Rule } from './rule.ts';
import { sectionNumberReused } from './section-number-reused.ts';

/** The rules that compare a section with its entry, in headline order. */
export const RULES: readonly Rule[] = [
  sectionNumberReused,
  creditHoursWrong,
  prerequisiteNotAsCataloged,
  repeatLimitWrong,
  crossListingNotCataloged,
  gradingBasisWrong,
  deliveryModeNotApproved,
  contactMinutesShort,
  ...FURTHER_RULES,
];
