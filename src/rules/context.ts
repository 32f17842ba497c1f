import type { AvailabilityReader } from '../domain/availability.ts';
import type { Entry } from '../domain/catalog.ts';
import type { UnreadableRow } from '../domain/imported.ts';
import type { MinuteStandards } from '../domain/packet.ts';
import type { Policy } from '../domain/policy.ts';
import type { ReadingsOf } from '../domain/readings.ts';
import type { Section } from '../domain/schedule.ts';
import { levelFinder, type LevelOf } from './levels.ts';
import { describeTerm, type Term } from './lookup/calendar.ts';
import { lookUpCatalog, type CatalogLookup } from './lookup/catalog.ts';
import { lookUpPartners, type PartnerLookup } from './lookup/partners.ts';
import { resolveReadings, type ResolvedReadings } from './lookup/readings.ts';
import { lookUpTerm, type TermLookup } from './lookup/term.ts';
import { dayCounter } from './minutes/dates.ts';
import { minuteCounter, type Tally } from './minutes/tally.ts';

/** What holds for a catalog in every term. */
export interface CatalogContext extends CatalogLookup, PartnerLookup {
  readonly policy: Policy;
  /** The catalog is known to lack pages, so a course with no entry may still have one. */
  readonly partialCatalog: boolean;
  readonly levelOf: LevelOf;
  readonly readingsOf: (entry: Entry) => ResolvedReadings;
}

export interface TermInputs {
  /** As the schedule names it. */
  readonly term: string | null;
  readonly sections: readonly Section[];
  /** The schedule has other terms too. */
  readonly oneOfSeveral?: boolean;
  /** The schedule is known to lack sections, so a course that it doesn't show may still run. */
  readonly incomplete?: boolean;
  readonly standards?: MinuteStandards;
  /** Subjects that the catalog leaves out. */
  readonly absentSubjects?: ReadonlySet<string>;
  /** Parts of the catalog that may be entries. */
  readonly unreadEntries?: readonly UnreadableRow[];
  /** Without it, the checks of terms offered and of student restrictions don't run. */
  readonly availability?: AvailabilityReader | undefined;
}

/** What a rule may look up besides its own section and entry. */
export interface Context extends CatalogContext, TermInputs, TermLookup {
  readonly calendar: Term;
  readonly countDays: ReturnType<typeof dayCounter>;
  readonly minutesOf: (section: Section) => Tally;
}

export function catalogContext(
  entries: readonly Entry[],
  policy: Policy,
  ownReadingsOf: ReadingsOf,
  partialCatalog = false,
): CatalogContext {
  const catalog = lookUpCatalog(entries, policy);
  const readingsOf = resolveReadings(ownReadingsOf, catalog);
  return {
    ...catalog,
    ...lookUpPartners(catalog, readingsOf),
    policy,
    partialCatalog,
    levelOf: levelFinder(policy),
    readingsOf,
  };
}

export function termContext(catalog: CatalogContext, inputs: TermInputs): Context {
  const calendar = describeTerm(inputs.term, inputs.sections, catalog.policy.calendar, !inputs.oneOfSeveral);
  const countMinutes = minuteCounter();
  const context: Context = {
    ...catalog,
    ...inputs,
    ...lookUpTerm(inputs.sections, catalog.keyOf),
    calendar,
    countDays: dayCounter([...(calendar.holidays ?? []), ...(calendar.exams ? [calendar.exams] : [])]),
    minutesOf: (section) => countMinutes(section, context),
  };
  return context;
}
