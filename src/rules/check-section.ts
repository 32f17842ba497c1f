import { subjectOf } from '../domain/course-code.ts';
import type { UnreadableRow } from '../domain/imported.ts';
import type { Finding, Line, NotChecked, Review } from '../domain/report.ts';
import { RULE_NAMES, type RuleId } from '../domain/rule-names.ts';
import type { Section } from '../domain/schedule.ts';
import { headlineOf } from '../domain/verdict.ts';
import type { Context } from './context.ts';
import { courseNotInCatalog } from './course-not-in-catalog.ts';
import { repeatLimitInCredits } from './repeat-limit-wrong.ts';
import { notChecked, type Outcome, type Pair, type Rule } from './rule.ts';

type CatalogSide = Pick<Line, 'entry' | 'catalog_enforcement' | 'catalog_repeat_limit_credits' | 'catalog_crosslist'>;

const NO_ENTRY: CatalogSide = {
  entry: null,
  catalog_enforcement: null,
  catalog_repeat_limit_credits: null,
  catalog_crosslist: [],
};

function catalogSide({ entry, readings: { enforcement, repeat, crosslist } }: Pair): CatalogSide {
  const limit = repeat.state === 'read' ? repeatLimitInCredits(repeat.value, entry) : undefined;
  return {
    entry: entry.course,
    catalog_enforcement: enforcement.state === 'read' ? enforcement.value : null,
    catalog_repeat_limit_credits: limit === undefined || limit === Infinity ? null : limit,
    catalog_crosslist: crosslist.state === 'read' ? crosslist.value : null,
  };
}

export function checkSection(section: Section, place: number, rules: readonly Rule[], context: Context): Line {
  const { policy } = context;
  const [findings, reviews, not_checked]: [Finding[], Review[], NotChecked[]] = [[], [], []];

  function record(rule: RuleId, outcome: Outcome): void {
    const level = policy.rules[rule] ?? RULE_NAMES[rule].level;
    if (level === 'off' || outcome.kind === 'pass') return;
    const { finding } = RULE_NAMES[rule];
    if (outcome.kind === 'not-checked') not_checked.push({ rule, reason: outcome.reason });
    else if (outcome.kind === 'review') {
      const { message, reading, catalog } = outcome;
      reviews.push({ finding, rule, message, reading, catalog, schedule: section.source });
    } else {
      const { message, compared, catalog, detail } = outcome;
      const severity = outcome.mild ? 'warning' : level;
      findings.push({ finding, rule, severity, message, compared, catalog, schedule: section.source, detail });
    }
  }

  const exempt = section.cancelled || policy.exemptSubjects.includes(subjectOf(section.course));
  const entry = exempt ? undefined : context.entryFor(section.course);
  const pair = entry && { section, entry, readings: context.readingsOf(entry) };
  if (exempt)
    not_checked.push({ rule: null, reason: section.cancelled ? 'the section is cancelled' : 'the subject is exempt' });
  else if (!pair) record('C-2', courseNotInCatalog(section));
  else {
    for (const { id, needs, check } of rules) {
      record(
        id,
        needs && !needs.has(section) ? notChecked(`its file has no ${needs.column} column`) : check(pair, context),
      );
    }
  }

  const side = pair ? catalogSide(pair) : NO_ENTRY;
  return {
    section: place,
    crn: section.crn ?? null,
    course: section.course,
    section_number: section.number,
    title: section.title || (entry?.title ?? ''),
    exempt: exempt || undefined,
    ...side,
    ...headlineOf({ entry: side.entry, findings, reviews }),
    findings,
    reviews,
    not_checked,
  };
}

export function unreadableLine({ source, reason }: UnreadableRow, place: number): Line {
  const reviews = [{ finding: null, rule: null, message: `The row could not be read: ${reason}.`, schedule: source }];
  const outcomes = { ...NO_ENTRY, findings: [], reviews, not_checked: [] };
  return {
    section: place,
    crn: null,
    course: null,
    section_number: '',
    title: '',
    ...outcomes,
    ...headlineOf(outcomes),
  };
}
