import { lowestCredit } from '../domain/credits.ts';
import { valueOf } from '../domain/field.ts';
import type { Section } from '../domain/schedule.ts';
import { count, formatNumber } from '../domain/wording.ts';
import type { Context } from './context.ts';
import { isExam } from './minutes/meeting-kinds.ts';
import type { Tally } from './minutes/tally.ts';
import { notChecked, PASS, unknownField, type Outcome, type Pair, type Rule } from './rule.ts';

/** The credits that the minutes must cover. The section's own count, so that a credit error isn't reported twice. */
function creditsToCover({ section, entry }: Pair, { policy }: Context): number | Outcome {
  if (!policy.literal && section.credits?.state === 'known') return lowestCredit(section.credits.value);
  if (!policy.literal && section.credits?.state === 'unclear') return notChecked("the section's credits are unclear");
  if (entry.credits?.state === 'known') return lowestCredit(entry.credits.value);
  return notChecked('the catalog gives no clear credit figure');
}

/** Adds the longest section of each other component, so that a shortfall holds whichever a student takes. */
function withComponents(section: Section, own: Tally, context: Context): Tally {
  return context.componentsOf(section).reduce((sum, choices): Tally => {
    const tallies = choices.map((choice) => context.minutesOf(choice));
    const longest = tallies.reduce((a, b) => (b.total > a.total ? b : a));
    const gap = tallies.some((tally) => tally.gap)
      ? 'another component of the course has no countable time'
      : undefined;
    return { parts: [...sum.parts, ...longest.parts], total: sum.total + longest.total, gap: sum.gap ?? gap };
  }, own);
}

/** The section's minutes, or the outcome where they can't be compared. More than `enough` needn't be counted. */
function minutesOf(section: Section, enough: number, context: Context): Tally | Outcome {
  if (section.minutes?.state === 'known') {
    const total = section.minutes.value;
    return { total, parts: [{ minutes: total, label: () => 'As published' }] };
  }
  if (section.minutes?.state === 'unclear' || !section.meetings)
    return unknownField(section.minutes, "the section's contact minutes");
  const fault = section.meetings.find((each) => each.fault && !isExam(each, context.policy.contactMinutes))?.fault;
  if (fault) return { kind: 'review', message: `Could not count the minutes of a meeting: ${fault}.` };
  const own = context.minutesOf(section);
  if (own.total >= enough) return own;
  if (own.gap && section.linkGroup === undefined) return notChecked(own.gap);
  const all = withComponents(section, own, context);
  if (all.total < enough) return all.gap ? notChecked(all.gap) : all;
  return section.linkGroup === undefined
    ? notChecked('it may be taken with a section of another type, and the schedule has no link column')
    : all;
}

export const contactMinutesShort: Rule = {
  id: 'C-10',
  needs: {
    column: 'meeting time or contact minutes',
    has: (section) => section.minutes !== undefined || section.meetings !== undefined,
  },
  check(pair, context) {
    const { standards, policy, calendar } = context;
    const { section, entry } = pair;
    const mode = valueOf(section.mode);
    if (mode === 'online-async') return PASS;
    const credits = creditsToCover(pair, context);
    if (typeof credits !== 'number') return credits;
    const standard = mode && standards?.[mode];
    if (standards && !standard) return notChecked("the packet has no standard for the section's mode");
    const ofMode = standard?.perCredit ?? (mode && policy.contactMinutes.byMode[mode]);
    const perCredit = ofMode ?? calendar.perCredit ?? policy.contactMinutes.perCredit;
    const required = Math.round(credits * perCredit);
    const enough = required * (1 - policy.contactMinutes.tolerance);
    const tally = minutesOf(section, enough, context);
    if ('kind' in tally) return tally;
    const { total } = tally;
    if (total >= enough) return PASS;
    const counted = section.minutes?.state !== 'known';
    if (counted && mode === 'hybrid' && ofMode === undefined)
      return notChecked("a hybrid section's online hours aren't listed, and the policy has no figure for hybrids");
    if (section.mode?.state === 'unclear') return notChecked("the section's delivery mode is unclear");

    const parts = tally.parts.map(({ label, minutes }) => ({ label: label(), minutes }));
    const working = counted ? ` Counted: ${parts.map(({ label }) => label).join('; ')}.` : '';
    const ceiling = counted && !calendar.holidays ? 'at most ' : '';
    return {
      kind: 'finding',
      message: `Meets for ${ceiling}${count(total, 'minute')}, short of ${formatNumber(required)} (${count(credits, 'credit')} × ${perCredit}).${working}`,
      // A counted total moves with each term's calendar, and the weekly pattern does not.
      compared: { catalog: `${required}`, schedule: counted ? weeklyMinutes(section, context) : `${total}` },
      catalog: standard?.evidence ?? entry.credits?.evidence ?? entry.heading,
      detail: { kind: 'minutes', parts, total, required },
    };
  },
};

function weeklyMinutes({ meetings = [] }: Section, { policy }: Context): string {
  const taught = meetings.filter((meeting) => !isExam(meeting, policy.contactMinutes));
  const sum = taught.reduce((all, { days, start, end }) => all + (days?.length ?? 1) * ((end ?? 0) - (start ?? 0)), 0);
  return `${sum} a week`;
}
