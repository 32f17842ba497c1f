import type { Entry } from '../domain/catalog.ts';
import { subjectOf } from '../domain/course-code.ts';
import type { UnreadableRow } from '../domain/imported.ts';
import type { Policy } from '../domain/policy.ts';
import type { Finding, Line, NotChecked, Review } from '../domain/report.ts';
import { RULE_NAMES, type RuleId, type RuleLevel } from '../domain/rule-names.ts';
import type { Section } from '../domain/schedule.ts';
import { formatPosition } from '../domain/source.ts';
import { headlineOf } from '../domain/verdict.ts';
import type { Context } from './context.ts';
import { courseNotInCatalog, entriesToCompare } from './course-not-in-catalog.ts';
import { generalLevel } from './levels.ts';
import { repeatLimitInCredits } from './repeat-limit-wrong.ts';
import { notChecked, PASS, type Outcome, type Pair, type Rule } from './rule.ts';
import { waryOfScans } from './scan-doubts.ts';

type Outcomes = Outcome | readonly Outcome[];

interface Results {
  readonly findings: Finding[];
  readonly reviews: Review[];
  readonly not_checked: NotChecked[];
}

interface Remembered {
  readonly section: Section;
  readonly outcomes: Outcomes;
}

/** A rule at work on one term. All have one shape, which keeps the loop over them fast. */
interface Step extends Pick<Rule, 'id' | 'needs' | 'needsProse' | 'sharedBy'> {
  readonly rule: Rule;
  /** Its level, where no scope changes it. */
  readonly fixedLevel: RuleLevel | undefined;
  /** Exports list a course's sections together, so it is enough to remember the last outcomes. */
  last: Remembered | undefined;
}

function stepOf(rule: Rule, policy: Policy): Step {
  const { id, needs, needsProse, sharedBy } = rule;
  const fixedLevel = policy.scopes.some(({ rules }) => id in rules) ? undefined : generalLevel(id, policy);
  return { rule, id, needs, needsProse, sharedBy, fixedLevel, last: undefined };
}

const switchedOff = (rule: RuleId): NotChecked => ({ rule, reason: 'the policy switches the rule off for it' });

const listed = (outcomes: Outcomes): readonly Outcome[] => ('kind' in outcomes ? [outcomes] : outcomes);

/** A finding stands only if the entry is surely the course's: not one of two that differ, nor a doubtful scan. */
function ifEntryIsSure(
  outcomes: Outcomes,
  rule: Rule,
  pair: Pair,
  others: readonly Entry[],
  context: Context,
): Outcomes {
  const { section, entry } = pair;
  const agreeing = others.find((other) =>
    listed(rule.check({ section, entry: other, readings: context.readingsOf(other) }, context)).every(
      ({ kind }) => kind !== 'finding',
    ),
  );
  if (!agreeing && !entry.doubtfulCode) return outcomes;
  const doubt = agreeing
    ? `But ${section.course} has another entry, at ${formatPosition(agreeing.heading)}, which it does not contradict.`
    : "But the scan left the entry's code in doubt.";
  return listed(outcomes).map((outcome) =>
    outcome.kind === 'finding' && outcome.catalog
      ? { kind: 'review', message: `${outcome.message} ${doubt}`, catalog: outcome.catalog }
      : outcome,
  );
}

function record(results: Results, rule: RuleId, outcome: Outcome, level: 'error' | 'warning', section: Section): void {
  if (outcome.kind === 'pass') return;
  const { finding } = RULE_NAMES[rule];
  if (outcome.kind === 'not-checked') results.not_checked.push({ rule, reason: outcome.reason });
  else if (outcome.kind === 'finding') {
    const { message, compared, catalog, detail } = outcome;
    const severity = outcome.mild ? 'warning' : level;
    results.findings.push({ finding, rule, severity, message, compared, catalog, schedule: section.source, detail });
  } else if (level === 'warning') {
    // A review holds the section, which a rule that only warns must never do.
    results.not_checked.push({ rule, reason: 'the text that it rests on could not be read with certainty' });
  } else {
    const { message, reading, catalog } = outcome;
    results.reviews.push({ finding, rule, message, reading, catalog, schedule: section.source });
  }
}

function lineOf(
  place: number,
  section: Section | undefined,
  pair: Pair | undefined,
  results: Results,
  context: Context,
  exempt = false,
): Line {
  const { enforcement, repeat, crosslist } = pair?.readings ?? {};
  const limit =
    pair && repeat?.state === 'read' ? repeatLimitInCredits(repeat.value, pair.entry, context.policy) : undefined;
  const entry = pair?.entry.course ?? null;
  const { finding, basis, citation } = headlineOf({ entry, findings: results.findings, reviews: results.reviews });
  return {
    section: place,
    crn: section?.crn ?? null,
    course: section?.course ?? null,
    section_number: section?.number ?? '',
    title: section?.title || (pair?.entry.title ?? ''),
    exempt: exempt || undefined,
    entry,
    catalog_enforcement: enforcement?.state === 'read' ? enforcement.value : null,
    catalog_repeat_limit_credits: limit === undefined || limit === Infinity ? null : limit,
    catalog_crosslist: crosslist?.state === 'open' ? null : (crosslist?.value ?? []),
    finding,
    basis,
    citation,
    findings: results.findings,
    reviews: results.reviews,
    not_checked: results.not_checked,
  };
}

/** Gives the line for each row of one term. `place` is the row's number in its packet. */
export function rowChecker(
  rules: readonly Rule[],
  context: Context,
): (row: Section | UnreadableRow, place: number) => Line {
  const { policy } = context;
  const wary = waryOfScans(context);

  function checked(rule: Rule, pair: Pair): Outcomes {
    const outcomes = rule.check(pair, context);
    const mayBeMisread =
      pair.entry.heading.page !== undefined && listed(outcomes).some(({ kind }) => kind === 'finding');
    return mayBeMisread ? rule.check({ ...pair, readings: wary.readingsOf(pair.entry) }, wary) : outcomes;
  }

  function outcomesOf(step: Step, pair: Pair, entries: readonly Entry[]): Outcomes {
    const { rule, needs, needsProse, sharedBy, last } = step;
    const { section, entry } = pair;
    if (needs && !needs.has(section)) return notChecked(`its file has no ${needs.column} column`);
    if (needsProse && !context.hasProse(entry)) return notChecked('the catalog file has no descriptions');
    if (entries.length > 1 || entry.doubtfulCode)
      return ifEntryIsSure(checked(rule, pair), rule, pair, entries.slice(1), context);
    if (!sharedBy) return checked(rule, pair);
    if (last?.section.course === section.course && sharedBy(last.section, section)) return last.outcomes;
    step.last = { section, outcomes: checked(rule, pair) };
    return step.last.outcomes;
  }

  let lastMissing: Remembered | undefined;
  function missingEntry(section: Section): Outcomes {
    if (lastMissing?.section.course !== section.course || lastMissing.section.title !== section.title)
      lastMissing = { section, outcomes: courseNotInCatalog(section, context) };
    return lastMissing.outcomes;
  }

  const steps = rules.map((rule) => stepOf(rule, policy));

  return (row, place) => {
    const results: Results = { findings: [], reviews: [], not_checked: [] };
    if (!('course' in row)) {
      const message = `The row could not be read: ${row.reason}.`;
      results.reviews.push({ finding: null, rule: null, message, schedule: row.source });
      return lineOf(place, undefined, undefined, results, context);
    }
    if (row.cancelled || policy.exemptSubjects.includes(subjectOf(row.course))) {
      results.not_checked.push({
        rule: null,
        reason: row.cancelled ? 'the section is cancelled' : 'the subject is exempt',
      });
      return lineOf(place, row, undefined, results, context, true);
    }

    const entries = entriesToCompare(row, context);
    const [entry] = entries;
    if (!entry) {
      const level = context.levelOf('C-2', row);
      if (level === 'off') results.not_checked.push(switchedOff('C-2'));
      else for (const outcome of listed(missingEntry(row))) record(results, 'C-2', outcome, level, row);
      return lineOf(place, row, undefined, results, context);
    }
    const pair = { section: row, entry, readings: context.readingsOf(entry) };
    for (const step of steps) {
      const level = step.fixedLevel ?? context.levelOf(step.id, row);
      if (level === 'off') {
        if (generalLevel(step.id, policy) !== 'off') results.not_checked.push(switchedOff(step.id));
        continue;
      }
      const outcomes = outcomesOf(step, pair, entries);
      if (outcomes !== PASS) for (const outcome of listed(outcomes)) record(results, step.id, outcome, level, row);
    }
    return lineOf(place, row, pair, results, context);
  };
}
